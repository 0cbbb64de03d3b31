# Uses the portable package as a user who is not root, in a minimal system that has no SDL. Takes the archive and that
# system's folder; `./run minimal` runs it.
source "$(dirname "$0")/desktop.sh"
system=$2
home=$(mktemp -d "$system/tmp/home.XXXXXX")
trap 'clean_up; rm -rf "$home"' EXIT
! compgen -G "$system/usr/lib/*/libSDL*" >/dev/null || fail "the minimal system has SDL"
tar -xzf "$1" -C "$home"
folder=$(echo "$home"/quadrille-*)
cp "$(dirname "$0")"/../release/inputs/project/{tower.py,worlds/tower.w} "$home"
printf '2 1\n0 0\n1 0\nL_\n' | iconv -t UTF-16 >"$home/notepad.maze"
chown -R nobody "$home"

# The package finds the saves folder beside it through /proc, which a chroot lacks.
QUADRILLE_SAVES=$folder/saves
program=$scratch/quadrille
cat >"$program" <<END
#!/bin/sh
exec chroot --userspec=nobody "$system" env -C "${home#"$system"}" QUADRILLE_SAVES="${QUADRILLE_SAVES#"$system"}" \\
    "${folder#"$system"}/quadrille" "\$@"
END
chmod +x "$program"
shown() { "$program" show "${QUADRILLE_SAVES#"$system"}/$1.quadrille" --json; }

"$program" --version
"$program" karel run tower.py tower.w >/dev/null || fail "Karel did not run"
[[ $("$program" maze solve notepad.maze --json) == *'"moves":1'* ]] || fail "the maze was not solved"

# The package packs itself for Gradescope, whose scripts then mark a right program and a wrong one.
lesson=$(dirname "$0")/../../assets/karel/lessons/01-first-steps
"$folder/quadrille" karel pack "$lesson" -o "$scratch/autograder.zip" --for gradescope >/dev/null
mkdir -p "$home/autograder/submission"
unzip -q "$scratch/autograder.zip" -d "$home/autograder/source"
cp "$home/autograder/source/run_autograder" "$home/autograder"
chroot "$system" bash "${home#"$system"}/autograder/source/setup.sh" >/dev/null
for pair in solution:10 starter:0; do
    cp "$lesson/${pair%:*}/FirstSteps.java" "$home/autograder/submission"
    chroot "$system" "${home#"$system"}/autograder/run_autograder" >/dev/null
    grep -q "^{\"score\":${pair#*:}," "$home/autograder/results/results.json" ||
        fail "the ${pair%:*} got $(cat "$home/autograder/results/results.json")"
done

launch mastermind --secret royg
press r r o o Return b v
save_as friday
expect friday '"current":"bv"' '{"code":"rroo","black":1,"grey":1}'
quit
echo "The portable package works with $(chroot "$system" getconf GNU_LIBC_VERSION) and no SDL."
