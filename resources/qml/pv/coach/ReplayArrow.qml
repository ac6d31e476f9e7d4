import MauMau
import "../glass"

// Does one of the replay's actions, while that is possible.
Arrow {
    required property string action

    objectName: "replay-" + action
    usable: Array.from(Pages.replay.actions).includes(action)
    repeatTime: 200
    onPressed: Pages.replay.act(action)
}
