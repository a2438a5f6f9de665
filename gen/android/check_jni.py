"""Holds every call into Android against the real API, and the smali activity against the Java.

Usage: check_jni.py STUBS, where STUBS holds the unpacked chaquopy-stubs-android package, whose
type stubs list the classes and members of API 36.
"""

import ast
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
SMALI = HERE / "without-sdk/MainActivity.smali"
JAVA = HERE / "app/src/main/java/org/molehill/app/MainActivity.java"
RUST = HERE / "../../app/src/platform/android"

# How the stubs spell each primitive as a parameter, and as a result.
PARAMETERS = {"Z": "jboolean", "I": "jint", "J": "jlong", "F": "jfloat"}
RESULTS = {"V": "None", "Z": "bool", "I": "int", "J": "int", "F": "float"}


@dataclass(frozen=True)
class Use:
    owner: str
    name: str
    signature: str
    is_static: bool


@dataclass(frozen=True)
class Line:
    """An instruction or a label. One that is not compared has no step, and a jump has a goal."""

    label: str = ""
    step: str = ""
    goal: str = ""


def rust_uses() -> Iterator[Use]:
    for path in sorted(RUST.glob("*.rs")):
        source = path.read_text()
        pattern = r'\b(?:call|field|set_field)(_static)?!\([^"]*"([^"]+)",\s*"([^"]+)",\s*"([^"]+)"'
        found = re.findall(pattern, source)
        if len(found) != len(re.findall(r"\b(?:call|field|set_field)(?:_static)?!\(", source)):
            raise SystemExit(f"{path.name} has a call that this check cannot read")
        for static, owner, name, signature in found:
            yield Use(owner, name, signature, bool(static))
        for owner, signature in re.findall(r'\bnew!\([^"]*"([^"]+)",\s*"([^"]+)"', source):
            yield Use(owner, "__init__", signature, is_static=False)


def smali_uses() -> Iterator[Use]:
    pattern = r"invoke-(\w+) .*L(android/\S+);->(\w+)(\S+)"
    for kind, owner, name, signature in re.findall(pattern, SMALI.read_text()):
        yield Use(owner, name, signature, kind == "static")


@cache
def package(stubs: Path, path: str) -> list[ast.stmt]:
    root, _, rest = path.partition("/")
    file = stubs / f"{root}-stubs" / rest / "__init__.pyi"
    return ast.parse(file.read_text()).body if file.exists() else []


def members(stubs: Path, owner: str) -> list[ast.stmt]:
    """A class's own members, then those that it inherits."""
    path, _, nested = owner.rpartition("/")
    body, bases = package(stubs, path), []
    for name in nested.split("$"):
        found = [node for node in body if isinstance(node, ast.ClassDef) and node.name == name]
        if not found:
            return []
        body, bases = found[0].body, found[0].bases
    for base in map(ast.unparse, bases):
        body = body + members(stubs, base.replace(".", "/") if "." in base else f"{path}/{base}")
    return body


def is_type(annotation: ast.expr | None, jni: str, primitives: dict[str, str], home: str) -> bool:
    spelled = ast.unparse(annotation) if annotation else ""
    choices = re.sub(r"^typing\.ClassVar\[(.*)\]$", r"\1", spelled).split(" | ")
    if jni.startswith("["):
        return "JavaArray" in spelled
    if jni in primitives:
        return primitives[jni] in [choice.removeprefix("java.") for choice in choices]
    name = jni[1:-1].replace("/", ".").replace("$", ".")
    names = {name, name.removeprefix(f"{home}.")}
    return not names.isdisjoint(choices) or (name == "java.lang.String" and "str" in choices)


def matches(member: ast.stmt, use: Use) -> bool:
    home = use.owner.rpartition("/")[0].replace("/", ".")
    parameters, is_method, result = use.signature.removeprefix("(").rpartition(")")
    if isinstance(member, ast.AnnAssign) and not is_method:
        return (
            ast.unparse(member.target) == use.name
            and ("ClassVar" in ast.unparse(member.annotation)) == use.is_static
            and is_type(member.annotation, result, RESULTS, home)
        )
    if isinstance(member, ast.FunctionDef) and is_method and member.name == use.name:
        given = [arg for arg in member.args.posonlyargs + member.args.args if arg.arg != "self"]
        wanted = re.findall(r"\[?(?:L[^;]+;|.)", parameters)
        return (
            ("staticmethod" in map(ast.unparse, member.decorator_list)) == use.is_static
            and len(given) == len(wanted)
            and all(is_type(a.annotation, w, PARAMETERS, home) for a, w in zip(given, wanted))
            and is_type(member.returns, result, RESULTS, home)
        )
    return False


def exists(stubs: Path, use: Use) -> bool:
    return any(matches(member, use) for member in members(stubs, use.owner))


def outline(lines: Iterable[Line]) -> list[str]:
    """A method's steps. A jump names its goal by the number of steps that come before that."""
    steps: list[Line] = []
    places = {}
    for line in lines:
        places[line.label] = len(steps)
        if line.step:
            steps.append(line)
    return [f"{it.step} to {places[it.goal]}" if it.goal else it.step for it in steps]


def java_lines(code: str) -> Iterator[Line]:
    if re.search(r"Exception table|switch|if_[ia]cmp", code):
        raise SystemExit(f"{JAVA.name} has a branch that this check cannot read")
    tested = ""
    for label, operation, rest in re.findall(r"^ +(\d+): (\w+) *(.*)", code, re.MULTILINE):
        if operation == "goto":
            yield Line(label, "goto", rest)
        elif operation.startswith("if"):
            test = operation.removeprefix("if").replace("nonnull", "ne").replace("null", "eq")
            yield Line(label, f"if-{test}z {tested}".strip(), rest)
        else:
            steps = r'iconst_(\d)|String (\w+)|Method (?:\S+\.)?"?([\w<>]+)"?:(\S+)|^\w?(return) '
            yield Line(label, "".join(map("".join, re.findall(steps, f"{operation} {rest}"))))
        loaded = re.fullmatch(r"[ai]load_(\d)", operation)
        tested = f"p{loaded[1]}" if loaded else ""


def smali_lines(code: str) -> Iterator[Line]:
    for line in map(str.strip, code.splitlines()):
        if line.startswith(":"):
            yield Line(label=line)
        elif jump := re.fullmatch(r"(.*?),? (:\w+)", line):
            # Only a parameter has the same number in both twins.
            yield Line(step=re.sub(r" v\d+$", "", jump[1]), goal=jump[2])
        else:
            steps = r'0x(\d)|"(\w+)"|;->(\S+)|^(return)'
            yield Line(step="".join(map("".join, re.findall(steps, line))))


def java_outline() -> dict[str, list[str]]:
    """Each method of the compiled activity, with the constants, calls and branches in it."""
    with tempfile.TemporaryDirectory() as classes:
        sources = [JAVA, *(HERE / "without-sdk/stubs").glob("*.java")]
        subprocess.run(["javac", "-Xlint:all", "-Werror", "-d", classes, *sources], check=True)
        javap = ["javap", "-p", "-s", "-c", "-cp", classes, "org.molehill.app.MainActivity"]
        listing = subprocess.check_output(javap, text=True)
    listing = listing.replace("static {}", "<clinit>()").replace("org.molehill.app.Main", "")
    listing = listing.replace(" Activity()", " <init>()")
    methods = re.findall(r"(\S+)\(.*\);\n +descriptor: (\S+)((?:\n    .*)*)", listing)
    return {name + kind: outline(java_lines(code)) for name, kind, code in methods}


def smali_outline(source: str) -> dict[str, list[str]]:
    methods = re.findall(r"\.method .*?(\S+)\n((?:    .*\n)*)\.end", source)
    return {name: outline(smali_lines(code)) for name, code in methods}


def main() -> int:
    stubs = Path(sys.argv[1])
    uses = list(dict.fromkeys([*rust_uses(), *smali_uses()]))
    claims = {f"{use} exists": exists(stubs, use) for use in uses}

    # The check must be able to fail.
    real = Use("android/view/View", "setKeepScreenOn", "(Z)V", is_static=False)
    fakes = [replace(real, signature=wrong) for wrong in ["(I)V", "(Z)Z", "()V", "Z"]]
    fakes += [replace(real, owner="android/view/Window"), replace(real, is_static=True)]
    claims |= {f"{fake} is refused": not exists(stubs, fake) for fake in fakes}

    source = SMALI.read_text()
    java, smali = java_outline(), smali_outline(source)
    claims[f"the twins are alike:\n{java}\n{smali}"] = len(java) > 1 and java == smali
    jump, label = "    if-eqz p1, :fresh\n", "    :fresh\n"
    slips = {
        "no branch": source.replace(jump, ""),
        "the opposite test": source.replace("if-eqz", "if-nez"),
        "a test of another value": source.replace("if-eqz p1", "if-eqz p0"),
        "a jump to another place": source.replace(label, "").replace(jump, jump + label),
        "an early return": source.replace(label, f"    return-void\n{label}"),
    }
    for slip, twin in slips.items():
        claims[f"a twin with {slip} is refused"] = smali_outline(twin) != java

    failures = [claim for claim, holds in claims.items() if not holds]
    for failure in failures:
        print(f"FAILED: {failure}")
    print(f"jni: {len(claims) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
