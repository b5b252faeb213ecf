"""The master's copy of the war and its upload, the way static/shared/master/copies.js has them."""

from functools import partial

from server.sync import war_file
from server.sync.journal import Mark, Page
from server.sync.restoring import Answer
from tests.simulation import host


class Copy:
    """All of the tablet's games share one."""

    def __init__(self, met):
        self.pages = []
        self.keeps = "copy"
        """What he answers when he is asked."""
        self.is_with_engine = False
        """While the tablet referees, its own hub writes the copy."""
        self.is_uploading = False
        self._met = met
        self._has_answered = False

    @property
    def end(self):
        return self.pages[-1].mark if self.pages else Mark()

    def add(self, pages):
        """False if they do not follow on from what it has."""
        for page in (Page(**fields) for fields in pages):
            if page.position == len(self.pages) + 1:
                self.pages.append(page)
            elif self.pages[page.position - 1 : page.position] != [page]:
                return False
        return True

    def supply(self, network, then):
        """Posts it until the server has taken it or set it aside, and tells `then` which."""
        self.is_uploading = True
        self._post(network, war_file.write(self.pages), None, then)

    def _post(self, network, file, answer, then):
        def hear(reply):
            question = reply.get("params")
            if question and not question["set_aside"]:
                self._ask()
                self._post(network, file, Answer(self.keeps, question["choices"]), then)
                return
            assert not reply.get("differences"), f"The audit found {reply}"
            self._has_answered |= answer is not None
            self.is_uploading = False
            is_taken = not (question or reply)["set_aside"]
            if not is_taken:
                self.pages = []
            then(is_taken)

        network.insist(partial(host.restore, answer=answer), file, hear, ["histories_differ"])

    def _ask(self):
        assert not self._has_answered, "The master was asked again"
        self._met[f"asked, and kept the {self.keeps}'s"] += 1
