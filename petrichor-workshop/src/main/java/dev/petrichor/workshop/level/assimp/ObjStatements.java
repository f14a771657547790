package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.Decimals;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * Checks an OBJ file line by line, and writes it again in one plain spelling for Assimp, which builds the meshes.
 * Alone, Assimp skips a vertex that it does not understand with no error, which moves every face after it.
 */
final class ObjStatements {
    /** Cutting a polygon into triangles is at least quadratic. */
    private static final int MOST_CORNERS = 10_000;

    /** Assimp's strings hold 1023 bytes. */
    private static final int LONGEST_NAME = 300;

    private final Writer out;
    private final Set<String> libraries = new LinkedHashSet<>();
    /** How many positions, texture coordinates and normals there have been. */
    private final long[] counts = new long[3];

    private long line;
    private long triangles;
    private long highestVertex;
    private long lineOfHighestVertex;

    ObjStatements(Writer out) {
        this.out = out;
    }

    long triangles() {
        return triangles;
    }

    Set<String> libraries() {
        return libraries;
    }

    void copy(BufferedReader in) throws IOException {
        List<String> statement = new ArrayList<>();
        for (String text = in.readLine(); text != null; text = in.readLine()) {
            line++;
            if (text.indexOf('\0') >= 0 && !text.trim().isEmpty()) {
                throw new Failure("it is binary, not OBJ text; give it the extension of its real format");
            }
            String trimmed = text.trim();
            boolean continues = trimmed.endsWith("\\") && !trimmed.contains("#");
            statement.addAll(words(continues ? trimmed.substring(0, trimmed.length() - 1) : trimmed));
            if (!continues && !statement.isEmpty()) {
                copy(statement.get(0), statement.subList(1, statement.size()));
                statement.clear();
            }
        }
        if (!statement.isEmpty()) {
            throw damage("the file ends in the middle of a statement");
        }
        if (highestVertex > counts[0]) {
            line = lineOfHighestVertex;
            throw damage("a face uses vertex " + highestVertex + ", but there are only " + counts[0]);
        }
    }

    private void copy(String keyword, List<String> values) throws IOException {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "v" -> position(values);
            case "vt" -> attribute("vt", 1, values, 2);
            case "vn" -> attribute("vn", 2, values, 3);
            case "f", "fo" -> face(values);
            // Assimp loses faces when an object's name comes back, and does not when a group's does.
            case "o", "g" -> out.write("g " + name(values) + "\n");
            case "usemtl" -> out.write("usemtl " + name(values) + "\n");
            case "mtllib" -> libraries.add(String.join(" ", values));
            case "surf" ->
                throw new Failure(
                        "line " + line + " starts a free-form surface, which cannot be read; export polygons");
            default -> {
                // Some other separator would hide vertices and faces among the statements that do not matter.
                if (keyword.matches("[vf][^\\p{L}_].*")) {
                    throw damage("\"" + keyword + "\" is not a statement; values are separated by spaces");
                }
            }
        }
    }

    private void position(List<String> values) throws IOException {
        if (values.size() < 3) {
            throw damage("a vertex has " + values.size() + " of its 3 coordinates");
        }
        out.write('v');
        // A fourth number is a weight, which only curves use; the fourth to sixth together are a colour.
        for (String value : values.subList(0, values.size() >= 6 ? 6 : 3)) {
            if (!isNumber(value)) {
                throw damage("a vertex has \"" + value + "\" where a finite number should be");
            }
            out.write(' ');
            out.write(number(value));
        }
        out.write('\n');
        counts[0]++;
    }

    /** Tools write NaN for the normals of slivers. That loses no geometry, so it is no error. */
    private void attribute(String keyword, int kind, List<String> values, int width) throws IOException {
        out.write(keyword);
        for (int i = 0; i < width; i++) {
            out.write(' ');
            out.write(i < values.size() && isNumber(values.get(i)) ? number(values.get(i)) : "0");
        }
        out.write('\n');
        counts[kind]++;
    }

    private void face(List<String> corners) throws IOException {
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            throw damage("a face has " + corners.size() + " corners, and needs 3 to " + MOST_CORNERS);
        }
        long[][] indices = new long[corners.size()][3];
        boolean[] complete = {true, true, true};
        for (int i = 0; i < indices.length; i++) {
            String[] parts = corners.get(i).split("/", -1);
            for (int kind = 0; kind < 3; kind++) {
                indices[i][kind] = kind < parts.length ? index(parts[kind], kind) : 0;
                complete[kind] &= indices[i][kind] >= 1 && indices[i][kind] <= counts[kind];
            }
            if (indices[i][0] < 1) {
                throw damage("a face uses vertex \"" + parts[0] + "\", which does not exist");
            }
            if (indices[i][0] > highestVertex) {
                highestVertex = indices[i][0];
                lineOfHighestVertex = line;
            }
        }
        write(indices, complete[1], complete[2]);
        triangles += indices.length - 2;
        Limits.checkTriangles(triangles);
    }

    private void write(long[][] corners, boolean withUv, boolean withNormals) throws IOException {
        out.write('f');
        for (long[] corner : corners) {
            out.write(" " + corner[0]);
            if (withUv || withNormals) {
                out.write("/" + (withUv ? corner[1] : "") + (withNormals ? "/" + corner[2] : ""));
            }
        }
        out.write('\n');
    }

    private long index(String text, int kind) {
        try {
            long index = text.isEmpty() ? 0 : Integer.parseInt(text);
            return index < 0 ? counts[kind] + 1 + index : index;
        } catch (NumberFormatException e) {
            throw damage("a face has \"" + text + "\" where an index should be");
        }
    }

    private Failure damage(String cause) {
        return Failure.damaged("on line " + line + ", " + cause);
    }

    /** Splits a line at white space, up to a comment. */
    static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(line, " \t\f\0\u00A0\uFEFF");
        while (tokens.hasMoreTokens()) {
            String word = tokens.nextToken();
            // 3ds Max names its materials "Material #25".
            boolean inName = !words.isEmpty() && words.get(0).endsWith("mtl") && word.matches("#\\d+");
            if (word.charAt(0) == '#' && !inName) {
                break;
            }
            words.add(word);
        }
        return words;
    }

    static String name(List<String> words) {
        String name = String.join(" ", words).replace('\\', '/');
        return name.isEmpty() ? "default" : name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    static boolean isNumber(String word) {
        return Float.isFinite((float) Decimals.parse(word));
    }

    /** Respells a number that has a decimal comma, from a tool that followed its locale, or is otherwise unusual. */
    static String number(String word) {
        boolean plain = word.length() < 19 && !word.endsWith(".");
        for (int i = 0; plain && i < word.length(); i++) {
            char c = word.charAt(i);
            plain = (c >= '0' && c <= '9') || (c == '-' && i == 0) || (c == '.' && i > 0 && word.charAt(i - 1) != '-');
        }
        return plain ? word : Float.toString((float) Decimals.parse(word));
    }
}
