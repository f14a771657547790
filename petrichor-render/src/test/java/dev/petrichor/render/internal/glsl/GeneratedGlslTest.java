package dev.petrichor.render.internal.glsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Writes the GLSL of every {@link UniformBlock} and {@link InGlsl} constant. The files are committed, because an engine may
 * load a game's shader from the class path before any of our code has run.
 */
class GeneratedGlslTest {
    private static final String WRITE = "petrichor.glsl.write";
    private static final Path FOLDER = Path.of("src/main/resources/dev/petrichor/glsl/generated");

    @Test
    void theGeneratedFilesFollowTheirDeclarations() throws Exception {
        Map<String, String> wanted = generate();
        Files.createDirectories(FOLDER);
        if (Boolean.getBoolean(WRITE)) {
            for (Path old : list(FOLDER)) {
                Files.delete(old);
            }
            for (var file : wanted.entrySet()) {
                Files.writeString(FOLDER.resolve(file.getKey()), file.getValue());
            }
        }
        Map<String, String> found = new TreeMap<>();
        for (Path file : list(FOLDER)) {
            found.put(file.getFileName().toString(), Files.readString(file).replace("\r\n", "\n"));
        }
        assertThat(found).as("Out of date. Run scripts/generate-glsl.").isEqualTo(wanted);
    }

    private static List<Path> list(Path folder) throws Exception {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static Map<String, String> generate() throws Exception {
        Path classes = Path.of(UniformBlock.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Map<String, String> files = new TreeMap<>();
        for (Path file : list(classes)) {
            String path = classes.relativize(file).toString();
            if (path.endsWith(".class")) {
                String name = path.replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
                declare(Class.forName(name, false, UniformBlock.class.getClassLoader()), files);
            }
        }
        return files;
    }

    private static void declare(Class<?> type, Map<String, String> files) throws Exception {
        StringBuilder text = new StringBuilder();
        String name = type.getSimpleName();
        UniformBlock block = null;
        if (type.getSuperclass() == UniformBlock.class) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            block = (UniformBlock) constructor.newInstance();
            name = block.arrayName().substring("g_Petrichor".length());
            text.append("uniform vec4 %s[%d];\n".formatted(block.arrayName(), block.floats().length / 4));
        }
        for (Field field : type.getDeclaredFields()) {
            if (field.isAnnotationPresent(InGlsl.class)) {
                field.setAccessible(true);
                text.append(constant(field.getName(), field.get(null)));
            } else if (block != null && (field.getType() == Uniform.class || field.getType() == Uniform[].class)) {
                field.setAccessible(true);
                text.append(member(block.arrayName(), field.getName(), field.get(block)));
            }
        }
        if (!text.isEmpty()) {
            String heading = "// Written by scripts/generate-glsl from " + type.getName() + ". Edit that.\n";
            assertThat(files.put(name + ".glsl", heading + text)).as(name).isNull();
        }
    }

    private static String constant(String name, Object value) {
        if (value instanceof TextureRegion it) {
            return "#define PETRICHOR_%s ivec4(%s, %s, %s, %s)\n"
                    .formatted(name, it.left(), it.bottom(), it.width(), it.height());
        }
        return "#define PETRICHOR_%s %s\n".formatted(name, value instanceof Enum<?> it ? it.ordinal() : value);
    }

    private static String member(String array, String name, Object value) {
        String define = "#define " + array.replace("g_P", "p") + "_" + name;
        if (value instanceof Uniform[] vectors) {
            return "%s(i) %s[%s + (i)]\n".formatted(define, array, vectors[0].offset / 4);
        }
        Uniform it = (Uniform) value;
        int vector = it.offset / 4;
        if (it.size == 16) {
            return "%s mat4(%2$s[%3$s], %2$s[%4$s], %2$s[%5$s], %2$s[%6$s])\n"
                    .formatted(define, array, vector, vector + 1, vector + 2, vector + 3);
        }
        String components = it.size == 4 ? "" : "." + "xyzw".substring(it.offset % 4, it.offset % 4 + it.size);
        return "%s %s[%s]%s\n".formatted(define, array, vector, components);
    }
}
