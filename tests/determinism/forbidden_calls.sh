#!/usr/bin/env bash
# forbidden_calls.sh NM LIBRARY...
# Holds that simulated code calls nothing whose result differs between systems or runs. base/trig.h and base/random.h
# have what it should use.
set -euo pipefail

declare -r maths='(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma)[fl]?'
declare -r others='s?rand(om|_r)?|[delm]rand48|qsort(_r)?|time|clock(_gettime)?|gettimeofday|getrandom'
# Members that only draw, or only tell the time for pacing.
declare -r unsimulated='(clock|thread|[a-z_]*(view|draw|art|hud|overlay|backdrop|look)[a-z_]*)\.c\.o'

symbols=$("$1" -A -u "${@:2}")
grep -q ' rp_' <<<"$symbols" || { echo "nm listed none of our own symbols" >&2 && exit 1; }
if grep -Ev "[:(]$unsimulated" <<<"$symbols" | grep -E " _*($maths|$others)(_finite)?\$"; then
    echo "Simulated code may not call these." >&2
    exit 1
fi
