package dev.petrichor.workshop.level.assimp;

import com.jme3.math.Matrix4f;
import dev.petrichor.internal.TextFile;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads Wavefront OBJ with its material libraries. */
public final class ObjFile {
    private static final int MOST_PADDING = 4096;

    private ObjFile() {}

    public static ModelNode read(Path file, ReferencedFiles references, Consumer<String> warnings) throws IOException {
        ObjStatements statements;
        try (BufferedReader in = TextFile.open(file)) {
            statements = new ObjStatements(in);
        }
        if (endsWithinALine(file)) {
            warnings.accept("its last line has no line break, so it may be cut short; check that nothing is missing");
        }
        MaterialLibrary library = new MaterialLibrary();
        for (String names : statements.libraries()) {
            findLibraries(names, file, references, warnings).forEach(found -> library.add(found, warnings));
        }
        ClassicMaterials materials = new ClassicMaterials(Map.of(), references, warnings);
        List<Part> parts = statements.parts(
                (name, painted) -> materials.surface(library.get(name), library.optionsOf(name), painted),
                (name, shape) ->
                        ClassicMaterials.mappingOf(library.optionsOf(name)).apply(shape));
        return new ModelNode("", Matrix4f.IDENTITY, parts, List.of());
    }

    /** OBJ has no end marker. Exporters finish their lines, so this is the only sign of an interrupted copy. */
    private static boolean endsWithinALine(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            // Some tools pad with zeros, and in UTF-16 half of a line break is one.
            for (long at = in.length() - 1; at >= 0 && at >= in.length() - MOST_PADDING; at--) {
                in.seek(at);
                int last = in.read();
                if (last != 0) {
                    return last != '\n' && last != '\r';
                }
            }
            return true;
        }
    }

    /** The format separates names with spaces, but tools also write one name that has spaces in it. */
    private static List<Path> findLibraries(
            String names, Path file, ReferencedFiles references, Consumer<String> warnings) {
        List<Path> found = new ArrayList<>();
        references.findMoved(names.replace("\"", "")).ifPresent(found::add);
        if (found.isEmpty()) {
            ObjStatements.words(names)
                    .forEach(name -> references.findMoved(name).ifPresent(found::add));
        }
        if (found.isEmpty()) {
            // Both files are often renamed together, and the line inside is not.
            String sibling = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ".mtl");
            references.find(sibling).ifPresent(found::add);
        }
        if (found.isEmpty()) {
            warnings.accept("material library \"" + names + "\" is missing; drawing in plain grey");
        }
        return found;
    }
}
