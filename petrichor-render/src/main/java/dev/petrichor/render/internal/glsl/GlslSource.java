package dev.petrichor.render.internal.glsl;

import dev.petrichor.internal.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Loads GLSL from the class path. A line {@code #import "path"} stands for that file, the first time that it is met. */
public final class GlslSource {
    private static final String FOLDER = "dev/petrichor/glsl/";
    private static final Pattern IMPORT = Pattern.compile("(?m)^#import \"(.+)\"");

    private GlslSource() {}

    /** Returns a file of the renderer's, such as "sky/Fog.frag", with all that it imports. */
    public static String load(String name) {
        return expand(FOLDER + name, new HashSet<>());
    }

    private static String expand(String path, Set<String> met) {
        if (!met.add(path)) {
            return "";
        }
        try (InputStream in = GlslSource.class.getResourceAsStream("/" + path)) {
            byte[] bytes = Backports.readUpTo(
                    Objects.requireNonNull(in, () -> path + " is not on the class path"), Integer.MAX_VALUE);
            return Backports.replaceAll(
                    IMPORT, new String(bytes, StandardCharsets.UTF_8), line -> expand(line.group(1), met));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + path, e);
        }
    }
}
