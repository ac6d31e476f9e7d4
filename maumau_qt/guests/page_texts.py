"""The fixed labels of the phone's page. What depends on the game travels with each message."""

from maumau_qt.engine.text import Text
from maumau_qt.engine.wording import LANGUAGES
from maumau_qt.words.language import wording

# The page fills in what stands in braces.
_TEXTS = {
    "askCode": Text("phone", "Type the code from the big screen"),
    "next": Text("phone", "Next"),
    "askName": Text("phone", "Who is playing?"),
    "yourName": Text("phone", "Your name"),
    "join": Text("phone", "Join"),
    "reclaim": Text("phone", "Back to your seat"),
    "consent": Text("phone", "Please have it confirmed on the big screen."),
    "cancel": Text("phone", "Cancel"),
    "seated": Text("phone", "You are in!"),
    "waiting": Text("phone", "The game starts on the big screen."),
    "offline": Text("phone", "No link to the table. Trying again…"),
    "unreachable": Text("phone", "The table does not answer. Are you on the same Wi-Fi?"),
    "sending": Text("phone", "Sending…"),
    "elsewhere": Text("phone", "You are playing in another tab."),
    "playHere": Text("phone", "Play here"),
    "hand": Text("phone", "Your cards"),
    "players": Text("phone", "Players"),
    "tapAgain": Text("phone", "Tap again to play it."),
    "fresh": Text("phone", "New"),
    "drawn": Text("play", "New: {cards}.").fill(cards="{cards}"),
    "draw": Text("phone", "Draw"),
    "quick": Text("play", "Quick: {word}!").fill(word="{word}"),
    "takeBack": Text("phone", "Take the card back"),
    "clockwise": Text("phone", "Play goes clockwise"),
    "anticlockwise": Text("phone", "Play goes anticlockwise"),
    "round": Text("phone", "Round"),
    "total": Text("phone", "Total"),
    "continue": Text("phone", "Next round"),
    "gameOver": Text("phone", "A new game starts on the big screen."),
    "moves": Text("phone", "Last moves"),
    "rules": Text("phone", "Rules"),
    "crib": Text("phone", "What the cards do"),
    "settings": Text("phone", "Settings"),
    "sound": Text("phone", "Sound"),
    "vibrate": Text("phone", "Vibrate on my turn"),
    "fourColours": Text("phone", "Four suit colours"),
    "slowCall": Text("phone", "More time for the call"),
    "close": Text("phone", "Close"),
}


def page_texts(language: str) -> dict[str, str]:
    """For a language, or the first that we speak of a browser's list such as ``fr-CH,de,en``."""
    wanted = (tag.split("-")[0].strip().lower() for tag in language.split(","))
    spoken = next((each for each in wanted if each in LANGUAGES), "en")
    say = wording(spoken)
    return {"language": spoken} | {key: say(text) for key, text in _TEXTS.items()}
