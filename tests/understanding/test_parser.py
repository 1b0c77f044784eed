import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remit.understanding.parser import MAX_CHARACTERS, Failure, parse_report
from remit.understanding.report import NEEDED_SECTIONS, digest_lines, fault_in, file_name, report_text
from support.reports import SECTIONS, SUMMARY, full_report

PARSED = dict(zip(NEEDED_SECTIONS, SECTIONS.values(), strict=True))
PARSED_SUMMARY = {
    "mode": "fast_confirm",
    "currentUnderstanding": "the greeting has a typo",
    "intendedOutcome": "correct the greeting in app.py",
    "outOfScope": ["migrations/"],
    "verificationPlan": ["running the program"],
    "assumptions": ["nobody parses the output"],
}


@pytest.mark.parametrize(
    "title",
    [
        "# {title}\n",
        "##{title}\n",
        "###### {number}) {title}\n\n",
        "### **{number}. {title}:**\n",
        "## 🎯  {title} (draft)\n",
        "**{title}**\n",
        "**{number}. {title}:**\n",
        "{number}. **{title}**:\n",
        "__{title}__\n",
        "{title}:\n",
        "{title}\n-----\n",
        "- **{title}:**\n",
    ],
)
def test_styles_of_title(title):
    assert parse_report(full_report(title=title)) == PARSED


@pytest.mark.parametrize("bullet", ["* ", "+ ", "1. ", "1) ", "- [ ] ", "  - ", "    - ", "7. ", "• "])
def test_styles_of_item(bullet):
    assert parse_report(full_report(bullet=bullet)) == PARSED


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + full_report(),
        full_report().replace("\n", "\r\n"),
        f"Here it is:\n```markdown\n{full_report()}\n```\nThanks.",
        f"# Understanding Report\n~~~\n{full_report(head='')}\n~~~",
        "\n".join(f"> {line}" for line in full_report().split("\n")),
        full_report(head="I had a look.\n\n### UNDERSTANDING REPORT: the greeting"),
        full_report(head="**Understanding Report**"),
        full_report(head=""),
        full_report().replace("My current", "Current").replace("Derived todos / specs", "TODOS"),
        full_report().replace(" / specs", "").replace("Verification plan", "Verification"),
        full_report().replace("Out of scope", "Out-of-Scope"),
        full_report().replace("\n\n## ", "\n\n---\n\n## "),
        full_report() + "\n\n## Risks\n- A second list",
        full_report({"Notes": ["An unknown section"]}),
    ],
    ids=range(14),
)
def test_other_dress(text):
    assert parse_report(text) == PARSED


def test_text_on_the_line_of_its_title():
    lines = (f"**{title}:** {body if isinstance(body, str) else body[0]}" for title, body in SECTIONS.items())
    report = parse_report("# Understanding Report\n" + "\n".join(lines))
    assert (report["intendedOutcome"], report["outOfScope"]) == ("The greeting is spelled right.", ["migrations/"])


@pytest.mark.parametrize(
    ("body", "items"),
    [
        ("Two of them:\n- one\n  goes on\n- two\nAn aside.", ["one goes on", "two"]),
        ("None.", ["None."]),
        ("These:\n4. one\n    # goes on\n5. two", ["one # goes on", "two"]),
        ("### Data\n- one\n### People\n- two", ["one", "two"]),
        ("| Risk | Size |\n|---|---|\n| loss | small |", ["loss: small"]),
        ("- one\n```\n## Prior art\n- in a fence\n```", ["one ## Prior art", "in a fence"]),
        ("- Assumptions: may be wrong", ["Assumptions: may be wrong"]),
    ],
)
def test_items(body, items):
    assert parse_report(full_report({"Risks": body})) == PARSED | {"risks": items}


def test_prose_is_trimmed_and_joined():
    assert parse_report(full_report({"Intended outcome": "  One. \n\n Two."}))["intendedOutcome"] == "One.\nTwo."


def test_prior_art_is_kept():
    assert parse_report(full_report({"Prior art": ["A spell checker"]}))["priorArt"] == ["A spell checker"]


@pytest.mark.parametrize("body", [None, ""])
@pytest.mark.parametrize(("key", "title"), list(zip(NEEDED_SECTIONS, SECTIONS, strict=True)))
def test_each_of_nine_sections_is_needed(key, title, body):
    failure = parse_report(full_report({title: body}))
    assert (failure.reason, failure.missing) == ("missing_sections", (key,))
    assert title in failure.message


@pytest.mark.parametrize(
    "text",
    [
        SUMMARY,
        SUMMARY.replace("- ", "- **").replace(":", ":**"),
        SUMMARY.replace("- ", "1. **").replace(":", "**:"),
        SUMMARY.replace("- ", "").replace("I will", "I WILL").replace("WILL not", "won’t"),
        SUMMARY.replace(": ", ":\n  - "),
        "## Before I start\n" + SUMMARY,
        "# Understanding Report\n" + SUMMARY,
        f"```\n{SUMMARY}```",
        "- I will do:\n" + SUMMARY + "- I will do: something else",
    ],
    ids=range(9),
)
def test_summary(text):
    assert parse_report(text) == PARSED_SUMMARY


def test_four_lines_are_a_summary_that_lacks_one_and_three_are_none():
    lines = SUMMARY.split("\n")
    assert parse_report("\n".join(lines[1:])).missing == ("currentUnderstanding",)
    assert parse_report("\n".join(lines[2:])) is None


def test_what_is_no_report():
    assert parse_report("I will write an Understanding Report.\n\n## Risks\n- none") is None
    assert parse_report("# Understanding Report\nLater.").reason == "no_report_found"
    quoted = "The template for the manual is below. " * 10 + f"\n```\n{full_report()}\n```"
    assert parse_report(quoted, expected=False) is None


def test_metadata():
    lines = "MODE: grill_me\n- risk_level: High\nrequiresHumanApproval: no\ncreated_at: 2030-01-02T03:04:05Z"
    assert parse_report(full_report({"Metadata": lines + "\ntaskId: mine\napprovalStatus: approved"})) == PARSED | {
        "mode": "grill_me",
        "riskLevel": "high",
        "requiresHumanApproval": False,
        "createdAt": "2030-01-02T03:04:05Z",
    }


@pytest.mark.parametrize("line", ["mode: slow", "riskLevel: huge", "requiresHumanApproval: maybe", "createdAt: soon"])
def test_invalid_metadata(line):
    assert parse_report(full_report({"Metadata": line})).reason == "invalid_metadata"


@pytest.mark.parametrize("filler", [" ", "*", "#", "- a\n", "`", "~", "\n", "(", "## Risks\n"])
def test_a_report_past_the_limit_is_refused(filler):
    assert (
        parse_report(full_report() + "\n" + filler * (MAX_CHARACTERS - 1000) + "`" * 1000).reason == "schema_violation"
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 30), st.text("-#*:|> \ta1", max_size=6)), max_size=8), st.booleans())
def test_stray_lines_after_a_sections_text_lose_none_of_it(noise, short):
    lines, clean = (SUMMARY.split("\n"), PARSED_SUMMARY) if short else (full_report().split("\n\n"), PARSED)
    for place, text in noise:
        lines[place % len(lines)] += f"\n{text}"
    found = parse_report("\n".join(lines))
    assert not isinstance(found, Failure) and found.keys() == clean.keys()
    for key, value in clean.items():
        pairs = [(found[key], value)] if isinstance(value, str) else zip(found[key][: len(value)], value, strict=True)
        assert all(read.startswith(written) for read, written in pairs)
    rest = {"taskId": "t", "mode": "grill_me", "riskLevel": "low", "requiresHumanApproval": True}
    assert not fault_in(rest | found | {"approvalStatus": "pending"})


@pytest.mark.parametrize(("task", "slug"), [("--Fix/A b!", "fix-a-b"), ("../..", "report"), ("x" * 99, "x" * 80)])
def test_file_name(task, slug):
    assert file_name(task, "abc", 86400.5) == f"1970-01-02T00-00-00-500Z-{slug}-ba7816bf.json"


def test_what_joins_the_digest():
    assert (
        digest_lines(report_text(PARSED_SUMMARY)) == "todo: correct the greeting in app.py\nout of scope: migrations/"
    )
    assert digest_lines(report_text(PARSED | {"derivedTodos": ["a\nb"], "outOfScope": ["None."]})) == "todo: a b"
