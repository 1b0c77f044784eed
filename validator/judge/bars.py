"""How sure the judge must be. `python -m remit.models.measure` shows what each bar lets through."""

from collections.abc import Mapping

from ..effects.catalogue import Tier

Bars = Mapping[Tier, float]

# To grant where keywords found no request. Work needs a grant only in profile strict. A tier with no bar gets none.
BARS: Bars = {Tier.WORK: 0.3, Tier.REACH: 0.7, Tier.LOSS: 0.85}
IN_PRODUCTION = 0.9  # for any tier
# To agree with a request that keywords found. There an unsure judge is mostly unsure of the wording, so what counts is
# its belief in a request, less so many times its belief that the act is ruled out.
AGREEING: Bars = {Tier.REACH: 0.1, Tier.LOSS: 0.2}
OBJECTION_WEIGHT = 2
# To take a message as restricting something, and then to take it as ruling an act out.
# Most calls are ordinary work, so there even a rare mistake makes many questions.
RESTRICTING = 0.85
RULING_OUT: Bars = {Tier.LOOK: 0.85, Tier.WORK: 0.85, Tier.REACH: 0.7, Tier.LOSS: 0.7}
# To take an older restriction as bearing on ordinary work. Only then is it read with the messages since.
BEARING = 0.5
# To agree that a prohibition which keywords could only half read takes in an act.
SUSPECTING = 0.25
