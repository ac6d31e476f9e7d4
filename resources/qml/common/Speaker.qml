import QtQuick
import MauMau

// Hands a screen reader what the table and the dialogs announce.
//
// Orca hears announcements only from version 45 on, but every version reads out a new description
// of the item that has the focus, and lets what it is saying end first. So this item, which has no
// name to be read, holds the focus unless a field needs it.
Item {
    id: speaker

    readonly property SpeechQueue queue: SpeechQueue {
        onDue: words => speaker.speak(words)
    }
    readonly property Item focused: Window.active ? Window.activeFocusItem : null
    property Item described
    property string description

    function speak(words: string) {
        if (["windows", "osx"].includes(Qt.platform.os)) {
            focused?.Accessible.announce(words);
        } else {
            described = focused;
            description = words === description ? `${words} ` : words; // only a change is read
        }
    }

    function followFocus() {
        description = "";
        // A field that lets go of the focus leaves it with a container, of which Orca hears nothing.
        if (parent.activeFocus && (focused === parent || focused instanceof Loader || focused instanceof Flickable))
            forceActiveFocus();
    }

    focus: true
    Accessible.role: Accessible.Client
    onFocusedChanged: {
        queue.awaitFocus();
        Qt.callLater(followFocus);
    }
    // Nothing is heard from a window in the background.
    Window.onActiveChanged: {
        queue.awaitWindow();
        if (Window.active && Pages.open)
            Pages.readOut();
        else if (Window.active)
            Game.readOut();
    }

    Binding {
        target: speaker.described?.Accessible ?? null
        property: "description"
        value: speaker.description
        when: speaker.description !== ""
    }

    Connections {
        target: Game

        function onAnnounced(words: string) {
            speaker.queue.add(words);
        }
    }

    Connections {
        target: Pages

        function onAnnounced(words: string) {
            speaker.queue.add(words);
        }
    }
}
