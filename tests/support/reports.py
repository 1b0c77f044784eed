"""Understanding Reports as an agent would write them."""

SECTIONS = {
    "My current understanding": "The greeting has a typo.",
    "Intended outcome": "The greeting is spelled right.",
    "Derived todos / specs": ["Correct the greeting in app.py", "Run the tests"],
    "Acceptance criteria": ["The program prints the new greeting"],
    "Assumptions": ["Nobody parses the output"],
    "Open questions": ["Is a translation needed?"],
    "Out of scope": ["migrations/"],
    "Risks": ["None"],
    "Verification plan": ["Run the program"],
}

SUMMARY = """\
- I understood the task as: the greeting has a typo
- I will do: correct the greeting in app.py
- I will not touch: migrations/
- I will verify by: running the program
- Assumptions: nobody parses the output

Please confirm.
"""


def full_report(changes=None, title="## {number}. {title}\n", head="# Understanding Report", bullet="- "):
    """`changes` replaces sections by title. None leaves one out."""
    parts = [head]
    for number, (name, body) in enumerate((SECTIONS | (changes or {})).items(), 1):
        if body is not None:
            text = body if isinstance(body, str) else "\n".join(bullet + item for item in body)
            parts.append(title.format(number=number, title=name) + text)
    return "\n\n".join([*parts, "Please grill me."])
