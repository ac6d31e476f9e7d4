import MauMau
import "../kit"

// Does one of the replay's actions, while that is possible.
IconButton {
    required property string action

    objectName: "replay-" + action
    enabled: Array.from(Pages.replay.actions).includes(action)
    onClicked: Pages.replay.act(action)
}
