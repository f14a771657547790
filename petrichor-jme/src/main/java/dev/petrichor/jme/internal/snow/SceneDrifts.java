package dev.petrichor.jme.internal.snow;

import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.internal.Affine;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.SceneMeshes;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.drift.DriftMesh;
import dev.petrichor.render.internal.drift.DriftScene;
import dev.petrichor.render.internal.drift.DriftSource;
import dev.petrichor.render.internal.drift.Restless;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.surface.SurfaceSetting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Finds what snow may lie on in one viewport's scenes, and holds the geometry of that snow. */
public final class SceneDrifts implements DriftScene<StandingGeometry, DriftGeometry> {
    private static final Logger LOG = Logger.getLogger(SceneDrifts.class.getName());

    // A game may change what holds snow, and announces nothing.
    private static final int FRAMES_BETWEEN_LOOKS = 16;

    /** It belongs in the weather's own scene. */
    public final Node node = new Node("Petrichor snow");

    private final List<Spatial> scenes;
    private final SceneOrigin origin;
    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final Predicate<Geometry> takesWeather;

    private final Set<Geometry> holders = Collections.newSetFromMap(new WeakHashMap<>());
    private final Restless<Geometry> restless =
            new Restless<>((geometry, out) -> GeometryTriangles.poseOf(geometry, 0, 0, out));
    private final double[] pose = new double[Affine.LENGTH];
    private final SceneBox box = new SceneBox();

    /** The list is live. {@code takesWeather} says whether a geometry has a shader that shows snow. */
    public SceneDrifts(
            List<Spatial> scenes,
            SceneOrigin origin,
            SurfaceChoices choices,
            SceneMeshes meshes,
            Predicate<Geometry> takesWeather) {
        this.scenes = scenes;
        this.origin = origin;
        this.choices = choices;
        this.meshes = meshes;
        this.takesWeather = takesWeather;
        node.setCullHint(Spatial.CullHint.Dynamic);
    }

    /** Returns whether the snow on a geometry has meshes, wherever it is near enough and has a ledge. */
    public boolean caps(Geometry geometry) {
        return node.getQuantity() > 0 && holders.contains(geometry);
    }

    @Override
    public void beginFrame() {
        restless.update();
    }

    @Override
    public List<DriftSource<StandingGeometry>> sourcesIn(double minX, double minZ, double maxX, double maxZ) {
        List<DriftSource<StandingGeometry>> sources = new ArrayList<>();
        double[] area = {minX - origin.x(), minZ - origin.z(), maxX - origin.x(), maxZ - origin.z()};
        for (Spatial scene : scenes) {
            if (!scene.equals(node.getParent())) {
                gather(scene, area, sources);
            }
        }
        return sources;
    }

    private void gather(Spatial spatial, double[] area, List<DriftSource<StandingGeometry>> sources) {
        Extents.boxOf(spatial, box);
        if (box.x + box.halfX < area[0]
                || box.z + box.halfZ < area[1]
                || box.x - box.halfX > area[2]
                || box.z - box.halfZ > area[3]) {
            return;
        }
        if (spatial instanceof Node parent) {
            parent.getChildren().forEach(child -> gather(child, area, sources));
        } else if (spatial instanceof Geometry geometry && isSolid(geometry) && !restless.contains(geometry)) {
            try {
                TriangleMesh mesh = meshes.asDrawn(geometry, origin);
                boolean holds = holdsSnow(geometry);
                if (holds) {
                    holders.add(geometry);
                }
                sources.add(new DriftSource<>(
                        new StandingGeometry(geometry, poseOf(geometry), origin),
                        mesh,
                        holds,
                        GeometryTriangles.isTerrain(geometry)));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                // The shelter has warned of it.
                LOG.log(Level.FINE, "Snow has no thickness on " + geometry.getName(), e);
            }
        }
    }

    private double[] poseOf(Geometry geometry) {
        return GeometryTriangles.poseOf(geometry, 0, 0, pose);
    }

    private boolean isSolid(Geometry geometry) {
        return geometry.getMaterial() != null
                && choices.shelters(geometry, true)
                && !choices.isCarried(geometry)
                && geometry.getCullHint() != Spatial.CullHint.Always
                && !geometry.getMesh().isAnimated()
                && choices.get(geometry, SurfaceSetting.FOLIAGE) < 1;
    }

    private boolean holdsSnow(Geometry geometry) {
        // An instanced material cannot draw a mesh that has no instances.
        return choices.get(geometry, SurfaceSetting.SNOW_RESPONSE) > DriftSource.LEAST_SNOW_RESPONSE
                && !SurfaceChoices.isSeenThrough(geometry)
                && geometry.getQueueBucket() != Bucket.Translucent
                && !geometry.getMesh().hasMorphTargets()
                && !choices.isPerVertex(geometry)
                && !choices.layers.hasChoices(geometry.getMaterial())
                && !Boolean.TRUE.equals(geometry.getMaterial().getParamValue("UseInstancing"))
                && takesWeather.test(geometry);
    }

    @Override
    public @Nullable DriftGeometry show(StandingGeometry source, DriftMesh snow) {
        Mesh mesh = isThere(source) ? DriftBuffers.meshOf(snow, source.geometry.getMesh()) : null;
        if (mesh == null) {
            return null;
        }
        DriftGeometry drawn = new DriftGeometry(source, mesh);
        node.attachChild(drawn);

        return drawn;
    }

    private boolean isThere(StandingGeometry source) {
        if (source.hasMovedTo(poseOf(source.geometry))) {
            restless.add(source.geometry);
            return false;
        }
        return SceneWalk.isIn(scenes, source.geometry) && source.geometry.getMaterial() != null;
    }

    @Override
    public boolean follow(DriftGeometry drawn) {
        if (!isThere(drawn.standing) || (drawn.age % FRAMES_BETWEEN_LOOKS == 0 && !holdsSnow(drawn.source))) {
            return false;
        }
        drawn.follow();
        return true;
    }

    @Override
    public void remove(DriftGeometry drawn) {
        drawn.removeFromParent();
        drawn.getMesh().getBufferList().forEach(VertexBuffer::dispose);
    }
}
