"""A view with no display."""


class Stage:
    def __init__(self, controller, seed=None):
        self.controller = controller
        self.steps, self.notices = [], []
        self.is_slow = False  # never finishes acting its steps out
        controller.start(self, seed)

    @property
    def table(self):
        return self.steps[-1].table

    def play(self, steps):
        self.steps += steps
        if not self.is_slow:
            self.controller.settled()

    def notify(self, message):
        self.notices.append(message)

    def make(self, moves):
        for move in moves:
            {"H": self.controller.hit, "S": self.controller.stand}[move]()
        return self.table
