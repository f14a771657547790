package dev.petrichor.shelter;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * A rain shadow laid out for a GPU, in a window that follows the viewer. An engine keeps one RGBA8 texture of
 * {@link #WIDTH} by {@link #HEIGHT} with linear filtering, which {@code dev/petrichor/glsl/Shelter.glsl} reads.
 *
 * <p>{@link #refresh} does the heavy work and may run on any thread, but no other method may run while it does.
 */
public final class ShelterAtlas {
    /** The texture's width in texels. */
    public static final int WIDTH = 2048;

    /** The texture's height in texels. */
    public static final int HEIGHT = 2048;

    /** The side of the RGBA32F texture of the surfaces that rain lands on. */
    public static final int LANDINGS_SIDE = Landings.SIDE;

    /** The number of floats that {@link #send} writes: the members of {@code PetrichorShelter}, in order. */
    public static final int UNIFORM_FLOATS = 24;

    /** The engine's side of {@link #send}. The buffers are direct, and valid until the next refresh. */
    public interface Textures {
        /** Replaces a part of the atlas. Its rows run up from {@code bottom}, as OpenGL counts them. */
        void replacePart(int left, int bottom, int width, int height, ByteBuffer rgba);

        /** Replaces the whole texture of landings. */
        void replaceLandings(ByteBuffer floats);
    }

    private final Landings landings = new Landings();
    private final VolumePage volume = new VolumePage(0, 0, landings);
    private final RayPage middle = new RayPage(1024, 0, 1024, 0);
    private final RayPage far;
    private final SkylinePage skyline = new SkylinePage(512, 1024, 512);
    private final List<AtlasPage> pages;

    /** Makes an atlas whose farthest cascade reaches at least this far from the viewer, in world units. */
    public ShelterAtlas(float reach) {
        if (!(reach > 0 && Float.isFinite(reach))) {
            throw new IllegalArgumentException("the reach is " + reach + ", but must be more than 0");
        }
        far = new RayPage(0, 1024, 512, 2 * reach);
        pages = List.of(volume, middle, far, skyline);
    }

    /** Returns whether {@link #refresh} has anything to do. Allocates nothing. */
    public boolean isStale(RainShadow shadow, double x, double y, double z) {
        ShelterMap map = shadow.map();
        for (int i = 0; i < pages.size(); i++) {
            if (pages.get(i).isStale(shadow, map.index(x), map.index(y), map.index(z))) {
                return true;
            }
        }
        return false;
    }

    /** Draws again those parts that show another shadow, or that a viewer at this point has moved away from. */
    public void refresh(RainShadow shadow, double x, double y, double z) {
        ShelterMap map = shadow.map();
        for (AtlasPage page : pages) {
            page.refresh(shadow, map.index(x), map.index(y), map.index(z));
        }
    }

    /**
     * Hands over what has been drawn since the last call, and writes the uniforms that go with it.
     *
     * @param everything whether to hand over unchanged parts too, as after the loss of a graphics context
     * @throws IllegalStateException before the first refresh
     */
    public void send(Textures textures, boolean everything, float[] uniforms) {
        RainShadow shadow = volume.shadow;
        if (shadow == null) {
            throw new IllegalStateException("the atlas has not been drawn; call refresh first");
        }
        if (volume.unsent || everything) {
            textures.replaceLandings(landings.bytes.clear());
        }
        for (AtlasPage page : pages) {
            if (page.unsent || everything) {
                textures.replacePart(page.left, page.bottom, page.width, page.height, page.bytes.clear());
                page.unsent = false;
            }
        }
        RainDirection direction = shadow.direction();
        float voxelsPerUnit = 1 / shadow.map().settings().voxelSize();
        put(uniforms, 0, volume.centreX, volume.centreY, volume.centreZ, voxelsPerUnit);
        put(uniforms, 1, middle.centreX, middle.centreY, middle.centreZ, middle.stride);
        put(uniforms, 2, far.centreX, far.centreY, far.centreZ, far.stride);
        put(
                uniforms,
                3,
                RainDirection.shiftRemainder(direction.stepsX, middle.centreY),
                RainDirection.shiftRemainder(direction.stepsZ, middle.centreY),
                RainDirection.shiftRemainder(direction.stepsX, far.centreY),
                RainDirection.shiftRemainder(direction.stepsZ, far.centreY));
        put(uniforms, 4, direction.stepsX, direction.stepsZ, 0, 0);
        put(uniforms, 5, skyline.centreX, skyline.centreY, skyline.centreZ, 0);
    }

    private static void put(float[] uniforms, int vector, float x, float y, float z, float w) {
        uniforms[4 * vector] = x;
        uniforms[4 * vector + 1] = y;
        uniforms[4 * vector + 2] = z;
        uniforms[4 * vector + 3] = w;
    }
}
