package dev.petrichor.workshop.level.assimp;

import dev.petrichor.internal.Decimals;
import dev.petrichor.internal.TextFile;
import dev.petrichor.workshop.level.assimp.AssimpScene.Material;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.Assimp;

/** The materials of an OBJ file's libraries. They take Assimp's keys, so that they are interpreted as FBX's are. */
final class MaterialLibrary {
    private static final Map<String, String> NUMBERS = Map.ofEntries(
            Map.entry("kd", Assimp.AI_MATKEY_COLOR_DIFFUSE),
            Map.entry("ks", Assimp.AI_MATKEY_COLOR_SPECULAR),
            Map.entry("ke", Assimp.AI_MATKEY_COLOR_EMISSIVE),
            Map.entry("ns", Assimp.AI_MATKEY_SHININESS),
            Map.entry("d", Assimp.AI_MATKEY_OPACITY),
            Map.entry("tr", Assimp.AI_MATKEY_OPACITY),
            Map.entry("pr", Assimp.AI_MATKEY_ROUGHNESS_FACTOR),
            Map.entry("pm", Assimp.AI_MATKEY_METALLIC_FACTOR));
    private static final Map<String, Slot> MAPS = Map.ofEntries(
            Map.entry("map_kd", Slot.COLOUR),
            Map.entry("map_d", Slot.OPACITY),
            Map.entry("map_ke", Slot.GLOW),
            Map.entry("map_bump", Slot.BUMP),
            Map.entry("bump", Slot.BUMP),
            Map.entry("norm", Slot.NORMAL),
            Map.entry("map_pr", Slot.ROUGHNESS),
            Map.entry("map_pm", Slot.METAL));
    private static final float[] DEFAULT_DIFFUSE = {0.6f, 0.6f, 0.6f};

    private final Map<String, Material> materials = new HashMap<>();
    private final Map<String, Map<Slot, TextureOptions>> options = new HashMap<>();
    private @Nullable Material current;

    void add(Path library, Consumer<String> warnings) {
        try (BufferedReader in = TextFile.open(library)) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                List<String> words = ObjStatements.words(line);
                if (words.size() > 1 && !add(words.get(0).toLowerCase(Locale.ROOT), words.subList(1, words.size()))) {
                    warnings.accept(library.getFileName() + " has a value that is no number in \"" + line.strip()
                            + "\"; drawing without it");
                }
            }
        } catch (IOException e) {
            warnings.accept(library.getFileName() + " cannot be read (" + e.getMessage() + "); drawing without it");
        }
    }

    private boolean add(String keyword, List<String> values) {
        if (keyword.equals("newmtl")) {
            current = materials.computeIfAbsent(
                    ObjStatements.name(values), name -> new Material(name, new HashMap<>(), new EnumMap<>(Slot.class)));
            current.numbers().putIfAbsent(Assimp.AI_MATKEY_COLOR_DIFFUSE, DEFAULT_DIFFUSE);
        } else if (current != null && MAPS.containsKey(keyword)) {
            TextureOptions texture = TextureOptions.parse(values);
            current.textures().put(MAPS.get(keyword), List.of(texture.path()));
            options.computeIfAbsent(current.name(), name -> new EnumMap<>(Slot.class))
                    .put(MAPS.get(keyword), texture);
        } else if (current != null && NUMBERS.containsKey(keyword)) {
            if (!values.stream().allMatch(ObjStatements::isNumber)) {
                return false;
            }
            // One number stands for all three of a colour.
            float[] numbers = new float[3];
            for (int i = 0; i < numbers.length; i++) {
                float number = (float) Decimals.parse(values.get(i < values.size() ? i : 0));
                numbers[i] = keyword.equals("tr") ? 1 - number : number;
            }
            current.numbers().put(NUMBERS.get(keyword), numbers);
        }
        return true;
    }

    /** Returns the options of each of a material's textures, with its colour's first. */
    Map<Slot, TextureOptions> optionsOf(String name) {
        return options.getOrDefault(name, Map.of());
    }

    Material get(String name) {
        return materials.getOrDefault(name, Material.undescribed(name));
    }
}
