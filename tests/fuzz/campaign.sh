#!/usr/bin/env bash
# Fuzzes each target in turn, prints its runs and findings, and fails if there was a finding.
#
#   campaign.sh BUILD_DIR [SECONDS [TARGET...]]
#
# Each target keeps its corpus, its log and its findings in BUILD_DIR/campaign/TARGET.
# FUZZ_JOBS targets run at once; by default, one for each core.
set -euo pipefail
build=${1:?usage: campaign.sh BUILD_DIR [SECONDS [TARGET...]]}
seconds=${2:-300}
targets=("${@:3}")
[[ $seconds =~ ^[1-9][0-9]*$ ]] || { echo "campaign.sh: $seconds is no number of seconds" >&2; exit 2; }
known=$("$build/fuzzer" --list)
[ ${#targets[@]} -gt 0 ] || mapfile -t targets <<<"$known"
for target in "${targets[@]}"; do
    grep -qxF -- "$target" <<<"$known" ||
        { echo "campaign.sh: there is no target $target (targets: ${known//$'\n'/ })" >&2; exit 2; }
done

fuzz() {
    local target=$1 folder=$build/campaign/$1 findings=none status=0 runs
    mkdir -p "$folder/corpus"
    "$build/fuzzer" --seed "$target" "$folder/corpus" ||
        { echo "campaign.sh: $target has no seeds" >&2; return 1; }
    CMOCKA_TEST_ABORT=1 G_SLICE=always-malloc G_DEBUG=fatal-warnings \
        "$build/fuzzer" --target="$target" \
        -max_total_time="$seconds" -max_len=8192 -timeout=120 -malloc_limit_mb=1024 \
        -print_final_stats=1 -artifact_prefix="$folder/" "$folder/corpus" >"$folder/log" 2>&1 ||
        { status=1 findings="see $folder/log"; }
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log")
    printf '%-12s %10s  %s\n' "$target" "${runs:-0}" "$findings"
    return $status
}

export -f fuzz
export build seconds
printf '%-12s %10s  %s\n' Target Runs Findings
printf '%s\n' "${targets[@]}" |
    xargs -n 1 -P "${FUZZ_JOBS:-$(getconf _NPROCESSORS_ONLN)}" bash -c 'fuzz "$0"' || exit 1
