import java.awt.Color;
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;
import stanford.karel.*;

/** Compiles and runs one case for each line of its input, and answers with a line. jdk.py has the other end. */
public final class Referee {
    private static final int MILLISECONDS_ALLOWED = 5000, MOST_OUTPUT = 1 << 22, STACK_BYTES = 32 << 20;
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    private static final Map<String, Color> COLORS = new HashMap<>();

    private final World world = new World();
    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream() {
        @Override public void write(byte[] bytes, int start, int length) {
            if (size() < MOST_OUTPUT) super.write(bytes, start, length);
        }
    };
    private String ending = "finished", message = "";
    private int line;

    public static void main(String[] arguments) throws Exception {
        for (Field field : SuperKarel.class.getFields())
            COLORS.put(field.getName().toLowerCase(), (Color) field.get(null));
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = requests.readLine()) != null;)
            replies.println(new Referee().judge(List.of(request.split(" ")).iterator()));
    }

    private String judge(Iterator<String> words) throws InterruptedException {
        readWorld(words);
        List<JavaFileObject> sources = new ArrayList<>();
        for (int i = number(words); i > 0; i--) sources.add(source(words.next(), words.next()));
        if (compile(sources)) runWithinTime(sources.get(0).getName().replaceAll("^/|\\.java$", ""));
        return reply();
    }

    private static int number(Iterator<String> words) { return Integer.parseInt(words.next()); }
    private static World.Corner corner(Iterator<String> words) { return new World.Corner(number(words), number(words)); }

    private void readWorld(Iterator<String> words) {
        world.avenues = number(words);
        world.streets = number(words);
        world.karel = corner(words);
        world.facing = number(words);
        world.bag = number(words);
        for (int i = number(words); i > 0; i--) {
            World.Corner corner = corner(words);
            (words.next().equals("west") ? world.westWalls : world.southWalls).add(corner);
        }
        for (int i = number(words); i > 0; i--) world.beepers.put(corner(words), number(words));
        for (int i = number(words); i > 0; i--) world.colors.put(corner(words), COLORS.get(words.next()));
    }

    private static JavaFileObject source(String name, String hexadecimal) {
        String text = new String(HexFormat.of().parseHex(hexadecimal.substring(1)), StandardCharsets.UTF_8);
        return new SimpleJavaFileObject(URI.create("memory:///" + name), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
        };
    }

    private JavaFileObject classFile(String name) {
        return new SimpleJavaFileObject(URI.create("memory:///class"), JavaFileObject.Kind.CLASS) {
            @Override public OutputStream openOutputStream() {
                return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
            }
        };
    }

    private boolean compile(List<JavaFileObject> sources) {
        JavaFileManager memory = new ForwardingJavaFileManager<>(FILES) {
            @Override public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind,
                                                                 FileObject sibling) {
                return classFile(name);
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");
        if (COMPILER.getTask(null, memory, found, options, null, sources).call()) return true;
        ending = "compile";
        found.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).findFirst()
            .ifPresent(first -> message = "line " + first.getLineNumber() + ": " + first.getMessage(null));
        return false;
    }

    @SuppressWarnings({"deprecation", "removal"}) // Nothing else ends `while (true) {}`.
    private void runWithinTime(String name) throws InterruptedException {
        World.current = world;
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Thread thread = new Thread(null, () -> run(name), name, STACK_BYTES);
        thread.start();
        thread.join(MILLISECONDS_ALLOWED);
        while (thread.isAlive()) {
            thread.stop();
            thread.join(MILLISECONDS_ALLOWED);
        }
    }

    private void run(String name) {
        ClassLoader loader = new ClassLoader() {
            @Override protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                if (!classes.containsKey(wanted)) throw new ClassNotFoundException(wanted);
                byte[] bytes = classes.get(wanted).toByteArray();
                return defineClass(wanted, bytes, 0, bytes.length);
            }
        };
        try {
            String full = classes.keySet().stream().filter(each -> each.endsWith("." + name)).findAny().orElse(name);
            Constructor<?> constructor = loader.loadClass(full).getDeclaredConstructor();
            constructor.setAccessible(true);
            ((Karel) constructor.newInstance()).run();
        } catch (Throwable thrown) {
            noteEnding(thrown);
        }
    }

    private void noteEnding(Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        message = thrown.toString();
        ending = thrown instanceof World.Crash          ? thrown.getMessage()
                 : thrown instanceof StackOverflowError ? "stack"
                 : thrown instanceof ThreadDeath        ? "limit"
                                                        : "runtime";
        if (thrown instanceof World.Crash)
            line = Arrays.stream(thrown.getStackTrace()).filter(frame -> classes.containsKey(frame.getClassName()))
                       .findFirst().orElseThrow().getLineNumber();
    }

    private static String colorName(Color color) {
        return COLORS.keySet().stream().filter(name -> COLORS.get(name).equals(color)).findAny()
            .orElse(String.format("#%06x", color.getRGB() & 0xFFFFFF));
    }

    private String reply() {
        List<Object> words = new ArrayList<>(List.of(
            ending, line, world.actions, "x" + HexFormat.of().formatHex(output.toByteArray()),
            "x" + HexFormat.of().formatHex(message.getBytes(StandardCharsets.UTF_8)), world.karel.avenue(),
            world.karel.street(), world.facing, world.bag, world.beepers.size()));
        world.beepers.forEach((at, count) -> words.addAll(List.of(at.avenue(), at.street(), count)));
        words.add(world.colors.size());
        world.colors.forEach((at, color) -> words.addAll(List.of(at.avenue(), at.street(), colorName(color))));
        return String.join(" ", words.stream().map(Object::toString).toList());
    }
}
