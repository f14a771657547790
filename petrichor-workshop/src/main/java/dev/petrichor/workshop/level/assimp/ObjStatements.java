package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.Decimals;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Surface;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.Assimp;

/**
 * Parses and checks the geometry of an OBJ file. Assimp's reader skips a vertex that it does not understand with no error,
 * which moves every face after it.
 */
final class ObjStatements {
    /** Cutting a polygon into triangles is at least quadratic. */
    private static final int MOST_CORNERS = 10_000;

    private static final int LONGEST_NAME = 300;

    private static final int POSITION = 0;
    private static final int UV = 1;
    private static final int NORMAL = 2;
    /** The numbers kept for each of those three. A position has its colour after it. */
    private static final int[] WIDTHS = {6, 2, 3};

    /** Consecutive faces of one group and one material. A face has three indices for each corner, from 1, or 0 for none. */
    private record Run(String group, String material, List<int[]> faces) {}

    private final List<Run> runs = new ArrayList<>();
    private final float[][] values = new float[3][64];
    private final Set<String> libraries = new LinkedHashSet<>();
    /** How many positions, texture coordinates and normals there have been. */
    private final int[] counts = new int[3];

    private String group = "";
    private String material = Assimp.AI_DEFAULT_MATERIAL_NAME;
    private boolean coloured;

    private long line;
    private long triangles;
    private long highestVertex;
    private long lineOfHighestVertex;

    Set<String> libraries() {
        return libraries;
    }

    ObjStatements(BufferedReader in) throws IOException {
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
                read(statement.get(0), statement.subList(1, statement.size()));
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

    private void read(String keyword, List<String> words) {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "v" -> position(words);
            case "vt" -> add(UV, words);
            case "vn" -> add(NORMAL, words);
            case "f", "fo" -> face(words);
            case "o", "g" -> group = name(words);
            case "usemtl" -> material = name(words);
            case "mtllib" -> libraries.add(String.join(" ", words));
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

    private void position(List<String> words) {
        if (words.size() < 3) {
            throw damage("a vertex has " + words.size() + " of its 3 coordinates");
        }
        // A fourth number is a weight, which only curves use; the fourth to sixth together are a colour.
        List<String> used = words.subList(0, words.size() >= 6 ? 6 : 3);
        for (String word : used) {
            if (!isNumber(word)) {
                throw damage("a vertex has \"" + word + "\" where a finite number should be");
            }
        }
        coloured |= used.size() == 6;
        add(POSITION, used);
    }

    /** Tools write NaN for the normals of slivers. That loses no geometry, so it is no error. */
    private void add(int kind, List<String> words) {
        int at = WIDTHS[kind] * counts[kind]++;
        if (at + WIDTHS[kind] > values[kind].length) {
            values[kind] = Arrays.copyOf(values[kind], 2 * at);
        }
        for (int i = 0; i < Math.min(WIDTHS[kind], words.size()); i++) {
            float value = (float) Decimals.parse(words.get(i));
            values[kind][at + i] = Float.isFinite(value) ? value : 0;
        }
    }

    private void face(List<String> corners) {
        if (corners.size() < 3 || corners.size() > MOST_CORNERS) {
            throw damage("a face has " + corners.size() + " corners, and needs 3 to " + MOST_CORNERS);
        }
        int[] face = new int[3 * corners.size()];
        boolean[] complete = {true, true, true};
        for (int at = 0; at < face.length; at += 3) {
            String[] parts = corners.get(at / 3).split("/", -1);
            for (int kind = 0; kind < 3; kind++) {
                face[at + kind] = kind < parts.length ? index(parts[kind], kind) : 0;
                complete[kind] &= face[at + kind] >= 1 && face[at + kind] <= counts[kind];
            }
            if (face[at] < 1) {
                throw damage("a face uses vertex \"" + parts[0] + "\", which does not exist");
            }
            if (face[at] > highestVertex) {
                highestVertex = face[at];
                lineOfHighestVertex = line;
            }
        }
        // Only a position may be defined after the face that uses it.
        Arrays.setAll(face, at -> at % 3 == POSITION || complete[at % 3] ? face[at] : 0);
        triangles += corners.size() - 2;
        Limits.checkTriangles(triangles);
        Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (last == null || !last.group.equals(group) || !last.material.equals(material)) {
            last = new Run(group, material, new ArrayList<>());
            runs.add(last);
        }
        last.faces.add(face);
    }

    /** Returns a part for each run of faces, with the surface that its material's name and its colours give it. */
    List<Part> parts(BiFunction<String, Boolean, Surface> surfaces, BiFunction<String, Shape, Shape> mapped) {
        List<Part> parts = new ArrayList<>();
        for (Run run : runs) {
            // Assimp's names for faces in no group, by which saved surface settings know them.
            String name = !run.group.isEmpty() ? run.group : parts.isEmpty() ? "defaultobject" : run.material;
            parts.add(new Part(
                    name, mapped.apply(run.material, shape(run.faces)), surfaces.apply(run.material, coloured)));
        }
        return parts;
    }

    /** Each corner becomes a vertex of its own. */
    private Shape shape(List<int[]> faces) {
        int[] corners = faces.stream().flatMapToInt(Arrays::stream).toArray();
        float[] positions = Objects.requireNonNull(gather(corners, POSITION, 0, 3));
        IntBuffer indices = IntBuffer.allocate(corners.length - 6 * faces.size());
        int first = 0;
        for (int[] face : faces) {
            EarClipper.triangulate(
                    positions, IntStream.range(first, first + face.length / 3).toArray(), indices);
            first += face.length / 3;
        }
        return new Shape(
                positions,
                indices.array(),
                gather(corners, NORMAL, 0, 3),
                null,
                gather(corners, UV, 0, 2),
                null,
                coloured ? ClassicMaterials.toLinear(gather(corners, POSITION, 3, 3), 3) : null);
    }

    /** Returns some of the numbers of one kind for each corner, or null if no corner has that kind. */
    private float @Nullable [] gather(int[] corners, int kind, int from, int width) {
        float[] gathered = null;
        for (int corner = 0; corner < corners.length / 3; corner++) {
            int index = corners[3 * corner + kind] - 1;
            if (index >= 0) {
                gathered = gathered == null ? new float[corners.length / 3 * width] : gathered;
                System.arraycopy(values[kind], WIDTHS[kind] * index + from, gathered, width * corner, width);
            }
        }
        return gathered;
    }

    private int index(String text, int kind) {
        try {
            int index = text.isEmpty() ? 0 : Integer.parseInt(text);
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
}
