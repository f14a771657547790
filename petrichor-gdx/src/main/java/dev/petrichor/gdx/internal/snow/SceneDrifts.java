package dev.petrichor.gdx.internal.snow;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.scene.Backdrops;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.Materials;
import dev.petrichor.gdx.internal.scene.MeshCopy;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.gdx.internal.scene.Scene;
import dev.petrichor.internal.Affine;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.drift.DriftMesh;
import dev.petrichor.render.internal.drift.DriftScene;
import dev.petrichor.render.internal.drift.DriftSource;
import dev.petrichor.render.internal.drift.RestPose;
import dev.petrichor.render.internal.drift.Restless;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.surface.SurfaceSetting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds what snow may lie on in the game's list, and holds the meshes of that snow for each part. */
public final class SceneDrifts implements DriftScene<SceneDrifts.Standing, SceneDrifts.Drift> {
    // gdx-gltf gives its morph targets the usages above libGDX's own.
    private static final int FIRST_MORPH_USAGE = 512;

    /** A part as it was when its snow was asked for. */
    public record Standing(Part part, MeshPart meshPart, int firstVertex, RestPose pose) {}

    /** Snow in the space of the part that it lies on. */
    public record Drift(Standing on, MeshPart meshPart, int context) {}

    private final Scene scene;
    private final Choices choices;
    private final Backdrops backdrops;
    private final SceneOrigin origin;
    private final GdxDevice device;
    private final IdentityHashMap<Part, List<Drift>> drifts = new IdentityHashMap<>();
    private final Map<Part, Boolean> holders = new WeakHashMap<>();
    private final Restless<Part> restless = new Restless<>(SceneDrifts::writePose);
    private final double[] pose = new double[Affine.LENGTH];
    private final SceneBox box = new SceneBox();

    public SceneDrifts(Scene scene, Choices choices, Backdrops backdrops, SceneOrigin origin, GdxDevice device) {
        this.scene = scene;
        this.choices = choices;
        this.backdrops = backdrops;
        this.origin = origin;
        this.device = device;
    }

    /** Returns whether the snow on a part has meshes, wherever it is near enough and has a ledge. */
    public boolean caps(Part part) {
        return !drifts.isEmpty() && holders.getOrDefault(part, false);
    }

    public List<Drift> on(Part part) {
        return drifts.getOrDefault(part, Collections.emptyList());
    }

    private static void writePose(Part part, double[] out) {
        if (part.isListedNow()) {
            part.rows(out);
        } else {
            Arrays.fill(out, 0);
        }
    }

    @Override
    public void beginFrame() {
        restless.update();
    }

    @Override
    public List<DriftSource<Standing>> sourcesIn(double minX, double minZ, double maxX, double maxZ) {
        List<DriftSource<Standing>> sources = new ArrayList<>();
        for (Part part : scene.listedParts()) {
            part.bounds(box);
            boolean reachesIn = Math.abs(box.x - (minX + maxX) / 2) <= box.halfX + (maxX - minX) / 2
                    && Math.abs(box.z - (minZ + maxZ) / 2) <= box.halfZ + (maxZ - minZ) / 2;
            if (reachesIn && isSolid(part) && !restless.contains(part)) {
                try {
                    sources.add(sourceOf(part));
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    // The shelter has warned of it.
                    Gdx.app.debug("Petrichor", "Snow has no thickness on " + part.meshPart.id, e);
                }
            }
        }
        return sources;
    }

    private DriftSource<Standing> sourceOf(Part part) {
        // A terrain passes its meshes from chunk to chunk.
        MeshCopy copy = part.ground != null ? new MeshCopy(part.meshPart) : scene.meshes.of(part.meshPart);
        Standing standing = new Standing(
                part, new MeshPart(part.meshPart), copy.firstVertex, new RestPose(part.rows(pose), box, origin));
        boolean holds = holdsSnow(part);
        holders.put(part, holds);
        return new DriftSource<>(standing, copy.triangles.placed(pose), holds, part.ground != null);
    }

    private boolean isSolid(Part part) {
        return !part.isSkinned()
                && !part.meshPart.mesh.isInstanced()
                && Materials.isSurface(part.material, part.meshPart)
                && choices.chosen(part.source.provider, part.material, Choices.Key.SHELTERS) != 0
                && choices.swayOf(part) == Choices.STILL
                && choices.get(part.source.provider, part.material, SurfaceSetting.FOLIAGE) < 1
                && !backdrops.isSky(part);
    }

    private boolean holdsSnow(Part part) {
        return choices.get(part.source.provider, part.material, SurfaceSetting.SNOW_RESPONSE)
                        > DriftSource.LEAST_SNOW_RESPONSE
                && !part.isSeenThrough()
                && !part.source.isRepeated()
                && part.meshPart.mesh.getVertexAttributes().getMask() < FIRST_MORPH_USAGE;
    }

    @Override
    public @Nullable Drift show(Standing source, DriftMesh snow) {
        Mesh mesh = isThere(source) ? DriftVertices.meshOf(snow, source.part.meshPart.mesh, source.firstVertex) : null;
        if (mesh == null) {
            return null;
        }
        MeshPart meshPart = new MeshPart("Petrichor snow", mesh, 0, snow.indices.length, GL20.GL_TRIANGLES);
        meshPart.update();
        Drift drift = new Drift(source, meshPart, device.context());
        drifts.computeIfAbsent(source.part, unknown -> new ArrayList<>()).add(drift);
        return drift;
    }

    private boolean isThere(Standing source) {
        Part part = source.part;
        if (!part.isListedNow() || (part.ground == null && !part.meshPart.equals(source.meshPart))) {
            return false;
        }
        if (source.pose.differsFrom(part.rows(pose))) {
            restless.add(part);
            return false;
        }
        return true;
    }

    /** In a new context libGDX leaves a mesh's vertex array empty, so the snow is made again. */
    @Override
    public boolean follow(Drift drift) {
        return drift.context == device.context() && isThere(drift.on) && holdsSnow(drift.on.part);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void remove(Drift drift) {
        drifts.computeIfPresent(drift.on.part, (part, others) -> {
            others.removeIf(other -> other == drift);
            return others.isEmpty() ? null : others;
        });
        device.dispose(drift.meshPart.mesh);
    }
}
