"""The QObject layer that both skins stand on."""
