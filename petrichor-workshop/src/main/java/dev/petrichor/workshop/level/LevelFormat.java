package dev.petrichor.workshop.level;

import dev.petrichor.workshop.io.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The formats of level file. The extension decides, and the first bytes catch a file that is mislabelled. */
enum LevelFormat {
    GLTF(List.of(".glb", ".gltf"), List.of("glTF", "{")),
    OBJ(List.of(".obj"), List.of()),
    FBX(List.of(".fbx"), List.of("Kaydara FBX", "; FBX")),
    J3O(List.of(".j3o"), List.of("JME3")),
    VOX(List.of(".vox"), List.of("VOX ")),
    TERRAIN(List.of(".terrain"), List.of("\211TERRAIN"));

    private static final Map<String, String> FOREIGN_SIGNATURES = Map.of(
            "version https://git-lfs", "a Git LFS pointer, not the level; run git lfs pull",
            "PK\3\4", "a zip archive; unpack it",
            "\37\213", "gzip data; unpack it",
            "\211PNG", "a PNG picture; name a level",
            "\377\330\377", "a JPEG picture; name a level",
            "BLENDER", "a Blender file; export it as glTF",
            "<", "a web page or XML; download or export the level again");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> signatures;

    LevelFormat(List<String> extensions, List<String> signatures) {
        this.extensions = extensions;
        this.signatures = signatures;
    }

    static LevelFormat of(Path file) throws IOException {
        LevelFormat named = byExtension(file);
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(64), StandardCharsets.ISO_8859_1).stripLeading();
        }
        FOREIGN_SIGNATURES.forEach((signature, truth) -> {
            if (start.startsWith(signature)) {
                throw new Failure("it is " + truth);
            }
        });
        for (LevelFormat other : values()) {
            if (other != named && other.signatures.stream().anyMatch(start::startsWith)) {
                throw new Failure("its content looks like another format; rename it to end in "
                        + String.join(" or ", other.extensions));
            }
        }
        return named;
    }

    private static LevelFormat byExtension(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        for (LevelFormat format : values()) {
            if (format.extensions.stream().anyMatch(name::endsWith)) {
                return format;
            }
        }
        throw new Failure("this is not a kind of level that can be read; use .glb, .gltf, .obj, .fbx, .j3o, .vox,"
                + " .terrain or sample:NAME");
    }
}
