; The installer's words. It speaks Windows' language, or else the first of these.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"

!macro Words name english german
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
!macroend

!insertmacro Words Welcome "Welcome to Mau-Mau" "Willkommen bei Mau-Mau"
!insertmacro Words WelcomeText \
    "This installs Mau-Mau ${VERSION} for you. You need no administrator.$\n$\nIf you have Mau-Mau already, it is replaced. Your games, rules and settings stay." \
    "Hier installierst du Mau-Mau ${VERSION} für dich. Du brauchst dazu keine Administratorrechte.$\n$\nWenn du Mau-Mau schon hast, wird es ersetzt. Deine Spiele, Regeln und Einstellungen bleiben erhalten."
!insertmacro Words Installing "Installing Mau-Mau" "Mau-Mau wird installiert"
!insertmacro Words OneMoment "One moment, please." "Einen Augenblick, bitte."
!insertmacro Words Ready "Mau-Mau is ready" "Mau-Mau ist bereit"
!insertmacro Words ReadyText \
    "You will find it in the Start menu. Have fun!" \
    "Du findest es im Startmenü. Viel Spaß!"
!insertmacro Words PlayNow "&Play now" "&Jetzt spielen"
!insertmacro Words GameFile "Mau-Mau game" "Mau-Mau-Spiel"

!insertmacro Words Remove "Remove Mau-Mau" "Mau-Mau entfernen"
!insertmacro Words RemoveText \
    "This removes the program. If you install it again, you go on where you left off." \
    "Das Programm wird entfernt. Wenn du es wieder installierst, spielst du dort weiter, wo du aufgehört hast."
!insertmacro Words Folder "Folder:" "Ordner:"
!insertmacro Words Removed "Mau-Mau has been removed" "Mau-Mau wurde entfernt"
!insertmacro Words GamesStay \
    "Your games, rules and settings stay." \
    "Deine Spiele, Regeln und Einstellungen bleiben erhalten."

!insertmacro Words StillRunning \
    "Mau-Mau is still open. Close it, then try again. Your game is saved." \
    "Mau-Mau ist noch geöffnet. Schließe es und versuche es dann noch einmal. Dein Spiel ist gespeichert."
!insertmacro Words TooOld \
    "Mau-Mau needs the 64-bit edition of Windows 10, version 1809, or a newer Windows." \
    "Mau-Mau braucht Windows 10 ab Version 1809 mit 64 Bit oder ein neueres Windows."
