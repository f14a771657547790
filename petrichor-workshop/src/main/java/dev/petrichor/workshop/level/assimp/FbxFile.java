package dev.petrichor.workshop.level.assimp;

import com.jme3.math.Matrix4f;
import dev.petrichor.workshop.level.model.Branch;
import dev.petrichor.workshop.level.model.Damage;
import dev.petrichor.workshop.level.model.Neighbours;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lwjgl.assimp.Assimp;

/** Reads binary and text FBX, into metres with Y up. */
public final class FbxFile {
    /** What Assimp logs when it leaves out an object that it cannot read, and carries on. */
    private static final Pattern LOST_GEOMETRY = Pattern.compile(
            "(?i)polygon vertex index|incoming Model link|Model link source|failed to convert source object"
                    + "|ignoring unrecognized geometry");

    private FbxFile() {}

    public static Branch read(Path file, Neighbours neighbours, Consumer<String> warnings) throws IOException {
        AssimpScene scene;
        try (Workbench bench = new Workbench()) {
            scene = bench.readUnchecked(file);
        }
        for (String complaint : scene.complaints()) {
            if (LOST_GEOMETRY.matcher(complaint).find()) {
                throw Damage.because("part of its geometry cannot be read (" + complaint + ")");
            }
        }
        return new ClassicScene(scene, name -> !name.equals(Assimp.AI_DEFAULT_MATERIAL_NAME), neighbours, warnings)
                .toBranch(toMetresWithYUp(scene.settings()));
    }

    private static Matrix4f toMetresWithYUp(Map<String, Double> settings) {
        double metres = settings.getOrDefault("UnitScaleFactor", 1.0) / 100;
        Matrix4f matrix = new Matrix4f().zero();
        matrix.m33 = 1;
        String[] axes = {"CoordAxis", "UpAxis", "FrontAxis"};
        int seen = 0;
        for (int row = 0; row < 3; row++) {
            int column =
                    Math.floorMod(settings.getOrDefault(axes[row], (double) row).intValue(), 3);
            double sign = settings.getOrDefault(axes[row] + "Sign", 1.0) < 0 ? -1 : 1;
            matrix.set(row, column, (float) (sign * metres));
            seen |= 1 << column;
        }
        if (seen != 0b111 || !(metres > 0)) {
            throw Damage.because("its unit or its axes make no sense");
        }
        return matrix;
    }
}
