<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.maumau_qt.MauMau</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Mau-Mau</name>
  <summary>The card game, by your family's rules</summary>
  <summary xml:lang="de">Das Kartenspiel nach den Regeln deiner Familie</summary>
  <developer_name>The Mau-Mau developers</developer_name>
  <description>
    <p>
      Be the first to get rid of your cards, against up to three computer players who never see
      your hand. Choose a well-known set of rules, or set each house rule as you play it at home.
    </p>
    <p xml:lang="de">
      Werde als Erster deine Karten los, gegen bis zu drei Computergegner, die dir nie in die Karten
      schauen. Wähle bekannte Regeln oder stelle jede Hausregel so ein, wie ihr daheim spielt.
    </p>
    <p>
      Or play with the family: pass the screen, or hold your cards on your phones, in your home
      network and with nothing to install on them.
    </p>
    <p xml:lang="de">
      Oder spiel mit der Familie: reihum am Bildschirm oder mit den Karten auf euren Handys, im
      Heimnetz und ohne dort etwas zu installieren.
    </p>
    <p>
      Play at a modern table with French or German cards, or on the small display of a Pocket
      Viewer. Every move is saved, so you can stop at any time and go on later.
    </p>
    <p xml:lang="de">
      Spiele an einem modernen Tisch mit französischem oder deutschem Blatt oder auf dem kleinen
      Display eines Pocket Viewers. Jeder Zug wird gespeichert: Du kannst jederzeit aufhören und
      später weiterspielen.
    </p>
  </description>
  <launchable type="desktop-id">org.maumau_qt.MauMau.desktop</launchable>
  <url type="homepage">https://en.wikipedia.org/wiki/Mau-Mau_(card_game)</url>
  <provides>
    <binary>maumau</binary>
    <mediatype>application/x-maumau-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang>de</lang>
    <lang>en</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
