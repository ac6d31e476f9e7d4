pragma ComponentBehavior: Bound
import QtQuick
import MauMau
import "kit"

// The round's moves, the latest at the bottom.
Rectangle {
    id: log

    readonly property bool strip: width > height

    objectName: "log"
    color: "#0b1d16"
    Accessible.role: Accessible.List
    Accessible.name: heading.text

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Label {
        id: heading

        x: Theme.px(14)
        width: close.x - x
        height: Theme.px(46)
        visible: !log.strip
        text: qsTr("This round")
        color: Theme.goldLight
        font.weight: Font.DemiBold
    }

    IconButton {
        id: close

        x: parent.width - width - Theme.gap
        anchors.verticalCenter: heading.verticalCenter
        icon: "close"
        text: qsTr("Close")
        onClicked: App.toggleLog()
    }

    ListView {
        id: list

        anchors.fill: parent
        anchors.topMargin: log.strip ? Theme.gap : heading.height
        anchors.rightMargin: log.strip ? close.width : 0
        anchors.bottomMargin: Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        currentIndex: -1
        model: Game.log
        onCountChanged: Qt.callLater(positionViewAtEnd)
        onHeightChanged: Qt.callLater(positionViewAtEnd)

        delegate: Item {
            id: line

            required property int index
            required property string words
            required property var model
            readonly property string played: model.card

            width: list.width
            height: Math.max(token.height, told.height + Theme.px(4)) + Theme.px(3)

            Rectangle {
                id: token

                x: heading.x
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(19)
                height: Theme.px(24)
                radius: Theme.px(3)
                color: line.played ? "#fffdf8" : "transparent"

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(4)
                    height: width
                    radius: width / 2
                    visible: !line.played
                    color: Theme.faint
                }

                SuitImage {
                    anchors.centerIn: parent
                    width: Theme.px(15)
                    suit: line.played === "X" ? "" : line.played.slice(-1)
                }

                Icon {
                    anchors.centerIn: parent
                    width: Theme.px(14)
                    visible: line.played === "X"
                    name: "star"
                    filled: true
                    color: Theme.goldDark
                }
            }

            Label {
                id: told

                x: token.x + token.width + Theme.px(10)
                anchors.verticalCenter: parent.verticalCenter
                width: line.width - x - Theme.px(10)
                text: line.words
                color: line.index === list.count - 1 ? Theme.ivory : Theme.muted
                wrapMode: Text.Wrap
                maximumLineCount: 4
                font.pixelSize: Theme.fontSmall
            }
        }
    }
}
