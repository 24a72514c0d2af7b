#!/usr/bin/python3
"""Runs the benchmarks, each peer in turn with Boneless. Arguments choose among: bakes, searches, effects, editor,
gpu, godot, three."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BIN = ROOT / "build/bin"
SHARED = ROOT.parent / "shared"
PEERS = ROOT / "build/peers"
RUNS = 7
RELATIVE = ["--mode", "relative", "--encoding", "packed", "--size", "tight", "--max-size", "16384"]


def measure(commands, out, times=RUNS):
    """For each command: the median seconds of a whole process, its peak memory in MB, and what it printed."""
    results = [[] for _ in commands]
    for _ in range(times):
        for command, runs in zip(commands, results):
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            start = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                printed = process.stdout.read()
                _, status, usage = os.wait4(process.pid, 0)
            if status != 0:
                sys.exit(f"Failed: {command}")
            runs.append((time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6, printed))
    return [(statistics.median(run[0] for run in runs), max(run[1] for run in runs), runs[0][2]) for runs in results]


def bake(model, out, *options):
    return [BIN / "boneless", "bake", model, "--out", out, "--json", "--force", *options]


def rig(scratch, *size):
    model = scratch / "rig.glb"
    subprocess.run([SHARED / "tools/make-rig", model, *map(str, size)], check=True)
    return model


def bakes(scratch):
    if not (PEERS / "node_modules/playcanvas").exists():
        subprocess.run(["npm", "install", "--prefix", PEERS, "--no-audit", "playcanvas@2.24.3"], check=True)
    out = scratch / "out"
    for name, size in [("usual", (8000, 64, 300)), ("large", (100000, 100, 100))]:
        model = rig(scratch, *size)
        peer = ["node", HERE / "playcanvas.mjs", PEERS, model, out / "peer.vat"]
        ours = [bake(model, out, *RELATIVE, "--compress", "none"), bake(model, out, *RELATIVE), bake(model, out)]
        (theirs, _, _), *results = measure([peer, *ours], out)
        print(f"{name}: PlayCanvas {theirs:.2f} s")
        for label, (seconds, _, _) in zip(["uncompressed", "compressed", "auto"], results):
            print(f"  {label}: {seconds:.3f} s, {theirs / seconds:.1f} times as fast")
    base = None
    for size in [(8000, 64, 300), (80000, 64, 300), (8000, 64, 3000)]:
        ((seconds, peak, printed),) = measure([bake(rig(scratch, *size), out, *RELATIVE, "--compress", "none")], out)
        base = base or seconds
        texture = json.loads(printed)["texture_bytes"] / 1e6
        print(f"{size}: {seconds:.2f} s ({seconds / base:.1f} times), {peak:.0f} MB at most for {texture:.0f} MB")


def searches(scratch):
    out = scratch / "out"
    flag = ["--cache", SHARED / "models/sims/flag.mdd", "--mode", "skin", "--weights", "4", "--bones"]
    cases = {"Knight, auto": bake(SHARED / "models/gltf/Knight.glb", out, "--size", "tight")}
    for bones in ("32", "64"):
        cases[f"flag, {bones} bones"] = bake(SHARED / "models/sims/flag.obj", out, *flag, bones)
    for name, (seconds, _, printed) in zip(cases, measure(list(cases.values()), out)):
        report = json.loads(printed)
        figures = {key: report[key] for key in ("texture_bytes", "rms_error_mm", "max_error_mm")}
        print(f"{name}: {seconds:.2f} s, {figures}")


def effects(scratch):
    out = scratch / "out"
    subprocess.run([sys.executable, "-B", HERE / "large_liquid.py", scratch / "large.abc"], check=True)
    for model in [ROOT / "resources/samples/splash.abc", ROOT / "resources/samples/sparks.abc", scratch / "large.abc"]:
        [(seconds, megabytes, printed)] = measure([[BIN / "boneless", "bake", model, "--out", out, "--force"]], out, 1)
        print(f"{printed.decode()}  {seconds:.1f} s, {megabytes:.0f} MB of memory")


def editor(_):
    screen = "--server-args=-screen 0 1440x900x24"
    subprocess.run(["xvfb-run", "-a", screen, BIN / "boneless-benchmarks", "window_benchmark"], check=True)


def gpu(_):
    display = [] if "DISPLAY" in os.environ else ["xvfb-run", "-a"]
    models = [SHARED / "models/gltf/Knight.glb", ROOT / "resources/samples"]
    subprocess.run([*display, BIN / "boneless-gpu-benchmark", *models], check=True)


def godot(_):
    subprocess.run([ROOT / "tools/install-godot"], check=True)
    crowd = ["node", HERE / "godot/crowd.js", SHARED / "models/gltf/Knight.glb", "Walking_A", "Running_A"]
    subprocess.run(["xvfb-run", "-a", "--server-args=-screen 0 1920x1080x24", *crowd], check=True)


def three(scratch):
    command = bake(SHARED / "models/gltf/Knight.glb", scratch / "out", "--lods", "auto", "--engine", "three")
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["node", HERE / "three_crowd.mjs", scratch / "out/Knight.boneless.json"], check=True)


if __name__ == "__main__":
    sections = {section.__name__: section for section in (bakes, searches, effects, editor, gpu, godot, three)}
    targets = ["boneless", "boneless-benchmarks", "boneless-gpu-benchmark"]
    subprocess.run(["cmake", "--build", ROOT / "build", "--target", *targets], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for chosen in sys.argv[1:] or sections:
            sections[chosen](Path(folder))
