package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthPage;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.TextureRegion;

/** Where each thing lies in the one RGBA8 texture that surfaces and drops read. */
public final class AtlasLayout {
    public static final int WIDTH = 4096;
    public static final int HEIGHT = 2560;

    @InGlsl
    static final TextureRegion ATLAS = new TextureRegion(0, 0, WIDTH, HEIGHT);

    /** Each cascade has two pages. They follow this one in rows across the atlas. */
    @InGlsl
    static final TextureRegion FIRST_PAGE = new TextureRegion(0, 0, 512, 512);

    /** The same for the shelters that move, with every second ray. */
    @InGlsl
    static final TextureRegion FIRST_MOVING_PAGE = new TextureRegion(0, 2048, 256, 256);

    /** The cover of the voxels around the eye. A texel holds four layers, and their slices lie in rows. */
    @InGlsl
    static final TextureRegion VOLUME = new TextureRegion(2048, 1536, 512, 512);

    @InGlsl
    static final int VOLUME_SIDE = CoverBlock.SIDE;

    @InGlsl
    static final int VOLUME_LAYERS = CoverBlock.LAYERS;

    /** Under half, since most of what covers a viewer is overhead. */
    @InGlsl
    static final int VOLUME_LAYERS_BELOW = 28;

    /** Regional water: two rows of 16 pages of 32 by 32 nodes, and beside them the same of winter. */
    @InGlsl
    public static final TextureRegion WATER_PAGES = new TextureRegion(3072, 1536, 1024, 64);

    /** Which tile of fine water covers each place. */
    @InGlsl
    public static final TextureRegion WATER_DIRECTORY = new TextureRegion(3072, 1600, 128, 128);

    /** Fine water: 11 rows of 15 tiles of 68 by 17. */
    @InGlsl
    public static final TextureRegion WATER_TILES = new TextureRegion(3072, 1728, 1020, 187);

    @InGlsl
    public static final TextureRegion FALL_MAP = new TextureRegion(3200, 1600, 28, 28);

    private AtlasLayout() {}

    /** Makes the page of a number, which counts from the first. */
    static DepthPage page(TextureRegion first, int number, double texelMetres) {
        int along = number * first.width();
        return new DepthPage(
                first.left() + along % WIDTH,
                first.bottom() + along / WIDTH * first.height(),
                first.width(),
                texelMetres);
    }
}
