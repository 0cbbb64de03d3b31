/* A damaged program is refused with a place, or else runs to some end. */
#include "games/karel/lang/programs.h"

#include "base/random.h"
#include "base/utf8.h"
#include "games/karel/languages/highlight.h"

#ifndef ROUNDS
#define ROUNDS 3000
#endif

static const char *const java =
    "import stanford.karel.*;\npublic class T extends SuperKarel {\n  static final int N = 3; "
    "int[][] g = new "
    "int[N][2]; String s = \"é\\n\";\n"
    "  public void run() {\n    a: for (int i = 0; i < N; i++) { switch (i) { case 0: int k = 1; "
    "continue a; default: "
    "g[i][1] += f(i, 'c'); } }\n"
    "    do { if (frontIsClear() && !random(.5)) move(); else turnLeft(); } while "
    "(notFacingWest());\n"
    "    for (int[] row : g) s += row.length > 1 ? \"\" + (double) row[1] : null; /* c */\n"
    "    paintCorner(RED); System.out.printf(\"%5s %d\", s.substring(1), Math.max(N << 2, -1L));\n "
    " }\n"
    "  int f(int n, char c) { return n < 1 ? c : f(--n, c) % 7; }\n}\n";

static const char *const java_objects =
    "import java.util.*;\n"
    "public class T extends Karel {\n"
    "  enum W { A(1) { int f() { return 2; } }, B(3); final int n; W(int n) { this.n = n; } int "
    "f() { return n; } }\n"
    "  record P<X>(int x, X y) implements Comparable<P<X>> { P { x++; } public int compareTo(P<X> "
    "o) { return x - o.x; } }\n"
    "  interface I { int g(int n); default int h() { return g(1); } }\n"
    "  class C implements I { int m = 1; C() { this(2); } C(int... k) { m += k[0]; } public int "
    "g(int n) { move(); return n + m; } }\n"
    "  static <U extends Comparable<U>> U top(List<? extends U> l) { return Collections.max(l); }\n"
    "  public void run() {\n"
    "    Map<P<String>, Integer> m = new HashMap<>(); Integer k = 7; Object o = W.A; I i = n -> n "
    "+ k;\n"
    "    for (W w : W.values()) m.merge(new P<>(w.f(), \"s\"), switch (w) { case A -> 1; default "
    "-> { yield k; } }, Integer::sum);\n"
    "    class L extends C { public int g(int n) { return super.g(k) + T.this.hashCode() * 0; } }\n"
    "    try { if (o instanceof W w && w.n > 0) throw new Error(\"\"+ (String) o); } catch (Error "
    "| ClassCastException e) { o = e; } finally { i = new L() { }; }\n"
    "    var l = new ArrayList<>(m.keySet()); l.sort(Comparator.comparing(p -> p.y())); "
    "println(top(l).x() + i.h() + \"\" + W.class + m);\n"
    "  }\n"
    "}\n";

static const char *const python = "from stanfordkarel import *\nimport math, random\nN = 3\ndef "
                                  "f(n, seen=[], k=2):\n    '''Doc é.'''\n    global "
                                  "N\n    def g():\n        nonlocal n\n        n -= 1\n"
                                  "    while n > 0 and not on_beeper(): g(); seen.append((n, N))\n "
                                  "   else: N += 1\n    return seen[::-1] if k else "
                                  "None\n"
                                  "def main():\n    d = {x: [x] * 2 for x in range(N) if x != 1}\n "
                                  "   for i, (a, b) in enumerate(f(3, k=1)):\n       "
                                  " d[a] = 0 <= b < 9 or {i}\n"
                                  "        if front_is_clear(): move()\n        elif i: break\n    "
                                  "del d[0]; paint_corner('red')\n"
                                  "    print(f'{d!r:>9} {N / 2:.1f}', '%d' % math.floor(2 ** .5), "
                                  "sorted(d), (lambda s: s.split())('a b'), sep='-')\n"
                                  "    assert any(x for x in d), random.choice('ab')\nif __name__ "
                                  "== '__main__':\n    run_karel_program('w')\n";

static const char *const javascript =
    "const N = 3; var s = 'é\\n', seen = new Map();\n"
    "function f(n, { k = 2, ...o } = {}, ...r) { return n < 1 ? [k, o, r] : f(--n, { k }, ...r); "
    "}\n"
    "function start() {\n  a: for (let i = 0; i < N; i++) { switch (i) { case 0: continue a; "
    "default: seen.set(i, () => i); } }\n"
    "  do { if (frontIsClear() && !ballsPresent()) move(); else turnLeft() } while "
    "(notFacingWest())\n"
    "  for (const [k, g] of seen) try { s += `${g()} ${f(k)[1]?.x}`; throw k; } catch (e) { t = e; "
    "} finally { paint(Color.red); }\n"
    "  const o = { n: 1, add(by) { this.n += by; return this; } }; for (var p in o) delete o.z; /* "
    "c */\n"
    "  console.log('%s', [2, 1].sort((x, y) => x - y).map(String), o.add(t), s.slice(1), "
    "JSON.stringify(o), t.toFixed(1));\n}\n";

/* Replaces a short stretch with another from the same text, both cut where words begin and end. */
static void damage(Buffer *text, const char *original, Random *random) {
    size_t at = random_below(random, (uint32_t)text->length);
    size_t from = random_below(random, (uint32_t)strlen(original));
    const char *const edges = " \n()[]{},;:.'\"";
    at += strcspn(text->chars + at, edges);
    from += strcspn(original + from, edges);
    at += text->chars[at] && random_below(random, 4);
    from += original[from] && random_below(random, 4);
    const size_t removed = strcspn(text->chars + at, edges);
    const size_t added = strcspn(original + from, edges);
    buffer_splice(text, at, removed + (text->chars[at + removed] && !random_below(random, 5)),
                  original + from, added + (original[from + added] && !random_below(random, 5)));
}

static void check_diagnostics(const Diagnostics *diagnostics, const Buffer *text) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        assert_true(item->place.line >= 1 && item->place.column >= 1 && item->place.length >= 0);
        assert_true((size_t)(item->place.offset + item->place.length) <= text->length);
        assert_true(utf8_valid(item->message, strlen(item->message)));
    }
}

static void check_run(const Program *program) {
    Machine *machine = start_in_empty_world(program, 2000);
    MachineVariables variables = {0};
    while (machine_run(machine, (MachineUntil){.budget = 30}) != STOP_ENDED)
        machine_variables(machine, machine_depth(machine) - 1, &variables);
    Error error;
    if (machine_fault(machine, &error))
        assert_true(error.line >= 1 && *error.message);
    else
        assert_int_equal(machine_status(machine), MACHINE_FINISHED);
    ARRAY_FREE(&variables);
    machine_free(machine);
}

static void check_damaged(const char *name, const char *original) {
    assert_null(strstr(ending_of(name, original, NULL), "!"));
    Random random = random_seeded(7);
    int compiled = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Buffer text = {0};
        buffer_add(&text, original);
        for (int i = 0; i <= round % 3; i++)
            damage(&text, original, &random);
        highlight_line(language_detect(name, NULL), text.chars, text.length, 0, NULL);
        Diagnostics diagnostics = {0};
        Program *program = try_compile(name, text.chars, NULL, &diagnostics);
        assert_true(program || diagnostics_first_error(&diagnostics));
        check_diagnostics(&diagnostics, &text);
        if (program)
            check_run(program);
        compiled += program != NULL;
        program_free(program);
        diagnostics_free(&diagnostics);
        buffer_free(&text);
    }
    assert_in_range(compiled, ROUNDS / 50, ROUNDS - ROUNDS / 50);
}

static void damaged_java_is_refused_or_runs(void **state) {
    check_damaged("T.java", java);
    check_damaged("T.java", java_objects);
}
static void damaged_python_is_refused_or_runs(void **state) {
    check_damaged("t.py", python);
}

static void damaged_javascript_is_refused_or_runs(void **state) {
    check_damaged("t.js", javascript);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_java_is_refused_or_runs),
        cmocka_unit_test(damaged_python_is_refused_or_runs),
        cmocka_unit_test(damaged_javascript_is_refused_or_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
