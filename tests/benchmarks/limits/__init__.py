"""Every stated limit, under a cap on memory and time: at the limit the work is done, and just past it refused.

    python -m tests.benchmarks.limits [CASE ...]

Each case is a corner that bounds the smaller studies near it. Each command runs in a process of its own, with 4 GB of
data memory and 20 minutes of CPU. Times are CPU seconds. Both figures include its workers, and it fails if together
they pass the 4 GB. Linux only.

With BRIEF=1, a chain makes one sweep in 50 and is never run on. It keeps as many draws, so its memory is the true one,
but the time of an export or a report is far too low. SHARE=0.01 runs the longest cases at a hundredth of their
size.
"""
