import os

import pytest

from remit.config.folders import Folders
from remit.effects.effect import Call
from remit.effects.read import read_call
from remit.events import AboutToCall, Called, Origin, UserSaid
from remit.facts.history import History
from remit.gate import Gatekeeper
from remit.store.database import Database
from support.machine import Machine

KUBECONFIG = """
current-context: {current}
contexts:
  - {{name: prod-eu, context: {{cluster: eu, namespace: shop}}}}
  - {{name: staging, context: {{cluster: second}}}}
  - {{name: blue, context: {{cluster: third}}}}
  - {{name: green, context: {{cluster: fourth, namespace: production}}}}
  - {{name: minikube, context: {{cluster: minikube}}}}
clusters:
  - {{name: third, cluster: {{server: "https://k8s.example.com:6443"}}}}
  - {{name: minikube, cluster: {{server: "https://192.168.49.2:8443"}}}}
users: [{{name: me, user: {{token: hunter2}}}}]
"""


class World(Machine):
    """A machine whose calls go through the whole gate, without the judge. Nothing is run."""

    def __init__(self, home):
        super().__init__(home)
        self.variables = {}
        self.keeper = Gatekeeper(Folders.of(self.env), Database(), live=False, with_judge=False)
        self.session = ""

    def kubeconfig(self, current, name=".kube/config"):
        return self.write(self.home / name, KUBECONFIG.format(current=current))

    def send(self, event):
        variables = {**self.variables, "REMIT_MODE": "heuristic"}
        return self.keeper.handle(Origin("api", self.session, str(self.project), environment=variables), event)

    def call(self, command):

        return Call("Bash", {"command": command}, str(self.project))

    def check(self, command):
        return self.send(AboutToCall(self.call(command))).verdict

    def approve(self, command):
        assert self.check(command).verdict == "ask"
        self.send(Called(self.call(command), decider="person"))

    def after(self, words, command):
        """The verdict in a new conversation."""
        self.session = os.urandom(4).hex()
        self.send(UserSaid(words))
        return self.check(command)

    def effect(self, command):
        """The last one that lands somewhere."""

        root = str(self.project)
        workspace = self.keeper.facts.workspace(root, History(), self.variables)
        effects = read_call(self.call(command), self.keeper.setups.of(root).packs, workspace)
        return [one for one in effects if one.destination][-1]

    def where(self, command):
        return str(self.effect(command).destination)


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path / "home")
    yield world
    world.keeper.close()
