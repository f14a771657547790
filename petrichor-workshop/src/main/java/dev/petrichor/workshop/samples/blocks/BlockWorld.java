package dev.petrichor.workshop.samples.blocks;

import static dev.petrichor.workshop.samples.blocks.Huts.HOME_X;
import static dev.petrichor.workshop.samples.blocks.Huts.HOME_Z;

import com.jme3.asset.AssetManager;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code sample:blocks}: an endless world of chunks, with a farm in a valley under a peak. */
public final class BlockWorld extends AbstractControl {
    private static final int SEED = 7;
    private static final int LOADED_RADIUS = 176;
    private static final int HORIZON_PER_RADIUS = 3;
    private static final float REACH = 7;
    private static final float EYE = Land.VALLEY_FLOOR + 1.65f;

    private final Land land;
    private final int radius;
    private final Node scene = new Node("blocks");
    private final Material material;
    private final Chunks chunks;
    private final Geometry horizon = new Geometry("distant land");
    private final Geometry crops = new Geometry("crops");
    private final PointLight lamp = new PointLight(new Vector3f(), new ColorRGBA(1.6f, 1, 0.5f, 1), 5);
    private @Nullable WeatherState weather;
    private @Nullable CropField field;
    private Chunk.Place horizonCentre = new Chunk.Place(0, 0);
    // The column around which all is loaded, if it is.
    private double settledX = Double.NaN;
    private double settledZ;
    private int loadedSinceHorizon = 1;
    private double originX;
    private double originZ;
    private boolean edited;
    private int inHand;

    BlockWorld(AssetManager assets, int seed, int radius) {
        this.radius = radius;
        land = new Land(seed);
        material = Paints.matt(assets, "blocks", 0.92f);
        material.setTexture("BaseColorMap", BlockPattern.sheet());
        material.setBoolean("UseVertexColor", true);

        chunks = new Chunks(land, material, radius);
        scene.setUserData(Surfaces.PER_VERTEX, true);
        scene.attachChild(chunks.node);
        scene.addLight(lamp);
        scene.addControl(this);
        place();
    }

    /** Builds the world around the farm. */
    public static Level build(AssetManager assets) {
        BlockWorld world = new BlockWorld(assets, SEED, LOADED_RADIUS);
        world.chunks.stream(0, 0, Integer.MAX_VALUE);
        return new Level(
                "sample:blocks",
                world.scene,
                List.of(
                        view("valley", 1.5f, EYE, 17, 3, 66, -80),
                        view("hut", HOME_X - 1.4f, EYE, HOME_Z - 1.6f, HOME_X + 2, EYE - 0.8f, HOME_Z + 4),
                        view("field", 3, EYE + 1, 9, 11, Land.VALLEY_FLOOR, -3),
                        view("cave", 9, EYE + 2, -63, 11, EYE + 2, -44),
                        view("summit", 22, 124, -134, -6, 76, -30)));
    }

    private static Viewpoint view(String name, float x, float y, float z, float atX, float atY, float atZ) {
        return new Viewpoint(name, new Vector3f(x, y, z), new Vector3f(atX, atY, atZ));
    }

    /** Returns the world that runs a level, if any. One that has been scaled or turned is only a still of itself. */
    public static @Nullable BlockWorld of(Level level) {
        Node scene = level.scene();
        boolean unmoved = scene.getLocalScale().equals(Vector3f.UNIT_XYZ)
                && scene.getLocalRotation().isIdentity();
        return unmoved ? scene.getControl(BlockWorld.class) : null;
    }

    Node scene() {
        return scene;
    }

    /** Makes the world's weather, which it keeps told of its changes from then on. */
    public WeatherState makeWeather(long seed, WeatherSettings settings) {
        WeatherState made = new WeatherState(
                new WeatherWorld(seed, Climate.STANDARD.with(ClimateSetting.SNOW_LINE_OVER_PRESETS, 1), land),
                settings.withBlocks(1));
        chunks.shelter(made.shelters());
        field = new CropField(
                made.world().soil(),
                (x, z) -> chunks.get(x, Land.VALLEY_FLOOR - 1, z) == Block.FARMLAND
                        && chunks.get(x, Land.VALLEY_FLOOR, z) == Block.AIR);
        weather = made;
        return made;
    }

    /**
     * Loads and unloads around an eye in the scene, and returns whether the scene has changed since the last call.
     *
     * @param complete whether to load all that is missing, and not one frame's share
     */
    public boolean follow(Vector3f eye, boolean complete) {
        boolean changed = edited;
        edited = false;
        if (weather != null && (weather.originX() != originX || weather.originZ() != originZ)) {
            originX = weather.originX();
            originZ = weather.originZ();
            place();
            changed = true;
        }
        double x = originX + eye.x;
        double z = originZ + eye.z;
        if (!(Math.abs(x - settledX) + Math.abs(z - settledZ) < 4)) {
            changed |= stream(x, z, complete);
        }
        if (field != null && field.tend(changed)) {
            show(crops, field.mesh());
            changed = true;
        }
        return changed;
    }

    private boolean stream(double x, double z, boolean complete) {
        int before = chunks.places().size();
        int count = chunks.stream(x, z, complete ? Integer.MAX_VALUE : 1);
        int changes = 2 * count + before - chunks.places().size();
        loadedSinceHorizon += changes;
        boolean settled = complete || count == 0;
        settledX = settled ? x : Double.NaN;
        settledZ = z;
        if (loadedSinceHorizon > (settled ? 0 : 8)) {
            loadedSinceHorizon = 0;
            horizonCentre = Chunk.Place.ofBlock((int) Math.floor(x), (int) Math.floor(z));
            show(horizon, DistantLand.mesh(land, horizonCentre, HORIZON_PER_RADIUS * radius, chunks.places()));
            place();
            return true;
        }
        return changes > 0;
    }

    private void show(Geometry geometry, Mesh mesh) {
        if (geometry.getMesh() != null) {
            Faces.release(geometry);
        }
        geometry.setMesh(mesh);
        geometry.setMaterial(material);
        if (mesh.getTriangleCount() > 0) {
            scene.attachChild(geometry);
        } else {
            geometry.removeFromParent();
        }
    }

    private void place() {
        chunks.setOrigin(originX, originZ);
        crops.setLocalTranslation((float) -originX, 0, (float) -originZ);
        horizon.setLocalTranslation((float) (horizonCentre.x() * (double) Chunk.SIDE - originX), 0, (float)
                (horizonCentre.z() * (double) Chunk.SIDE - originZ));
        lamp.setPosition(crops.getLocalTranslation().add(HOME_X + 0.5f, EYE + 0.9f, HOME_Z + 0.5f));
    }

    /** Returns how far along a unit direction the first solid lies, or infinity. */
    public float cast(float x, float y, float z, float towardX, float towardY, float towardZ) {
        BlockHit hit = hit(
                new Vector3f(x, y, z), new Vector3f(towardX, towardY, towardZ), towardY == 0 ? REACH : 2 * Land.HEIGHT);
        return hit == null ? Float.POSITIVE_INFINITY : hit.distance();
    }

    private @Nullable BlockHit hit(Vector3f eye, Vector3f direction, float reach) {
        return BlockHit.along(
                chunks, new double[] {originX + eye.x, eye.y, originZ + eye.z}, direction.toArray(null), reach);
    }

    /** Breaks what an eye looks at, if that is within reach. */
    public void breakBlock(Vector3f eye, Vector3f direction) {
        BlockHit hit = hit(eye, direction, REACH);
        if (hit != null) {
            chunks.set(hit.x(), hit.y(), hit.z(), Block.AIR);
            edited = true;
        }
    }

    /** Builds against what an eye looks at, if that is within reach. */
    public void build(Vector3f eye, Vector3f direction) {
        BlockHit hit = hit(eye, direction, REACH);
        if (hit == null) {
            return;
        }
        BlockHit at = hit.before();
        boolean inBody = at.x() == (int) Math.floor(originX + eye.x)
                && at.z() == (int) Math.floor(originZ + eye.z)
                && at.y() <= eye.y
                && at.y() > eye.y - 2;
        if (!inBody) {
            chunks.set(at.x(), at.y(), at.z(), Block.IN_HAND.get(inHand));
            edited = true;
        }
    }

    /** Takes the next thing to build with. */
    public void chooseNext() {
        inHand = (inHand + 1) % Block.IN_HAND.size();
    }

    /** Returns a line for the viewer's window. */
    public String describe() {
        return "in hand:  " + Block.IN_HAND.get(inHand).label() + (field == null ? "" : "     " + field.describe());
    }

    @Override
    protected void controlUpdate(float seconds) {
        // The application calls follow, with the eye.
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {
        // The scene draws itself.
    }
}
