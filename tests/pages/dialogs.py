"""Works the open dialog by the keys of its rows and buttons, through the slots that skins call."""


class Dialogs:
    def __init__(self, session):
        self.session, self.pages = session, session.pages

    @property
    def name(self):
        return self.pages.top and self.pages.top.name

    @property
    def keys(self):
        return [row.key for row in self.pages.top.rows()]

    @property
    def words(self):
        rows = self.pages.top.rows()
        return " ".join(
            self.session.language.wording(t) for r in rows for t in (r.label, r.value, r.note)
        )

    def row(self, key):
        return self.pages.top.rows()[self.keys.index(key)]

    def button(self, key):
        return next(each for each in self.pages.top.buttons() if each.key == key)

    def value(self, key):
        return self.session.language.wording(self.row(key).value)

    def tap(self, *keys):
        for key in keys:
            if key in self.keys:
                self.pages.activate(self.keys.index(key))
            else:
                self.pages.press([each.key for each in self.pages.top.buttons()].index(key))

    def pick(self, key, option):
        if isinstance(option, str):
            option = [*map(self.session.language.wording, self.row(key).options)].index(option)
        self.pages.choose(self.keys.index(key), option)

    def type(self, key, typed):
        self.pages.enter(self.keys.index(key), typed)

    def reset(self, key):
        self.pages.reset(self.keys.index(key))

    def choose_file(self, key, path):
        requests = []
        self.session.pages.fileWanted.connect(requests.append)
        self.tap(key)
        self.pages.attempt(lambda: requests[0].then(path))
