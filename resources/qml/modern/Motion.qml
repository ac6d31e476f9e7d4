pragma Singleton
import QtQuick
import MauMau

// How fast things move, and where the cards that are on their way have come from.
QtObject {
    id: motion

    // While the table jumps to another position or size.
    property bool jumping: false
    readonly property int travel: jumping || App.reducedMotion ? 0 : Game.travelTime
    // By place: the pose of the card that has last left that hand.
    property var departures: ({})

    readonly property Connections snaps: Connections {
        target: Game

        function onSnapped() {
            motion.jump();
        }
    }

    function jump() {
        jumping = true;
        Qt.callLater(land);
    }

    function land() {
        jumping = false;
    }
}
