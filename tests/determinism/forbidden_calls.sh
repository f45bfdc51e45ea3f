#!/usr/bin/env bash
# forbidden_calls.sh NM LIBRARY...
# Holds that simulated code calls nothing whose result differs between systems or runs; base/trig.h and base/random.h
# have what it should use. A file that draws is not simulated, and nor are the clock and the threads themselves.
set -euo pipefail

declare -r maths='(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma)[fl]?'
declare -r others='s?rand(om|_r)?|[delm]rand48|qsort(_r)?|time|clock(_gettime)?|gettimeofday|getrandom'

"$1" -u "${@:2}" | awk -v forbidden="^_*($maths|$others)(_finite)?\$" '
    function finish_file() {
        if (calls && !exempt) { print file " may not call" calls; failed = 1 }
        calls = exempt = ""
    }
    /:$/ { finish_file(); file = $1; exempt = file ~ /^(clock|thread)\./; files++ }
    $NF ~ /^_?rp_(draw|ui)_/ { exempt = 1 }
    $NF ~ forbidden { calls = calls " " $NF }
    END { finish_file(); print files + 0 " files read"; exit failed || !files }'
