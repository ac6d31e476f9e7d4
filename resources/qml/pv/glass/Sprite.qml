// One of resources/pv/sprites.txt.

Picture {
    required property string name

    drawing: ["sprite", name]
}
