package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link ShelterAtlas} as pages, each of which is drawn and sent by itself. */
final class PagedAtlas implements ShelterAtlas {
    // More changed tiles than this, as when a level is swapped, would hold up a frame for longer than a redraw takes.
    private static final int MOST_AMENDED_TILES = 256;

    // The scene's origin is passed on in multiples of this many voxels, at which the shaders' patterns repeat.
    private static final int ORIGIN_STEP = 512;

    private final AtlasPage landings = new AtlasPage(Area.square(0, 0, LANDINGS_SIDE), 4, Landings::new);
    private final AtlasPage volume = new AtlasPage(Area.square(0, 0, 1024), 1, VolumePage::new);
    private final AtlasPage middle = new AtlasPage(new Area(1024, 0, 2048, 2048), 1, () -> new RayPage(1024, 0));
    private final AtlasPage far;
    private final AtlasPage skyline = new AtlasPage(Area.square(512, 1024, 512), 1, () -> new SkylinePage(512));
    private final List<AtlasPage> pages;
    private final MovingPages moving = new MovingPages();
    // Whether amendments keep the GPU's copy up with the map.
    private volatile boolean amended;
    private @Nullable ShelterMap refused;
    private @Nullable Uploads uploads;

    /** Kept, because each method reference is an object. */
    private record Uploads(Textures textures, AtlasPage.Upload part, AtlasPage.Upload landings) {}

    PagedAtlas(float reach) {
        if (!(reach > 0 && Float.isFinite(reach))) {
            throw new IllegalArgumentException("the reach is " + reach + ", but must be more than 0");
        }
        far = new AtlasPage(new Area(0, 1024, 512, 2048), 1, () -> new RayPage(512, 2 * reach));
        pages = List.of(landings, volume, middle, far, skyline);
    }

    @Override
    public boolean isStale(RainShadow shadow, double x, double y, double z) {
        ShelterMap map = shadow.map();
        for (int i = 0; i < pages.size(); i++) {
            if (pages.get(i).isStale(shadow, map.index(x), map.index(y), map.index(z), amended)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void refresh(RainShadow shadow, double x, double y, double z) {
        ShelterMap map = shadow.map();
        boolean keptUp = amended;
        for (AtlasPage page : pages) {
            if (page.isStale(shadow, map.index(x), map.index(y), map.index(z), keptUp)) {
                page.draw(shadow, map.index(x), map.index(y), map.index(z));
            }
        }
    }

    @Override
    public void send(Textures textures, boolean everything) {
        refused = null;
        if (everything) {
            moving.forgetSent();
        }
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).send(uploadOf(pages.get(i), textures), everything);
        }
    }

    @Override
    public boolean amend(RainShadow shadow, Textures textures) {
        boolean any = false;
        boolean all = !shadow.map().equals(refused);
        RainShadow newer = shadow;
        ShelterMap compared = null;
        List<TileChange> changes = null;
        for (int i = 0; i < pages.size() && all; i++) {
            AtlasPage page = pages.get(i);
            View sent = page.sent;
            if (sent != null && !sent.shadow().map().equals(shadow.map())) {
                if (!sent.shadow().map().equals(compared)) {
                    compared = sent.shadow().map();
                    changes = TileChange.between(compared, shadow.map(), MOST_AMENDED_TILES);
                }
                all = changes != null;
                if (changes != null) {
                    // All pages must agree on the direction, so they keep the old one until it is drawn anew.
                    boolean sameRain = sent.shadow().direction().equals(newer.direction());
                    newer = sameRain ? newer : sent.shadow().following(shadow.map());
                    page.amend(sent, newer, changes, uploadOf(page, textures));
                    any = true;
                }
            }
        }
        refused = all ? null : shadow.map();
        amended = all;
        return any;
    }

    @Override
    public void sendMoving(List<MovingShelter> shelters, double x, double y, double z, Textures textures) {
        moving.choose(shelters, x, y, z);
        moving.send(sent(volume).shadow().direction(), textures);
    }

    private AtlasPage.Upload uploadOf(AtlasPage page, Textures textures) {
        if (uploads == null || !uploads.textures.equals(textures)) {
            uploads = new Uploads(textures, textures::replacePart, textures::replaceLandings);
        }
        return page.equals(landings) ? uploads.landings : uploads.part;
    }

    @Override
    public void writeUniforms(double originX, double originZ, float[] uniforms) {
        View near = sent(volume);
        RainDirection direction = near.shadow().direction();
        ShelterMap map = near.shadow().map();
        // Whole voxels come off the centres here, in doubles, and the shaders add the rest to each point.
        int wholeX = map.index(originX) / ORIGIN_STEP * ORIGIN_STEP;
        int wholeZ = map.index(originZ) / ORIGIN_STEP * ORIGIN_STEP;
        View mid = sent(middle);
        View distant = sent(far);
        View roofs = sent(skyline);
        put(
                uniforms,
                0,
                near.x() - wholeX,
                near.y(),
                near.z() - wholeZ,
                1 / map.settings().voxelSize());
        put(uniforms, 1, mid.x() - wholeX, mid.y(), mid.z() - wholeZ, mid.stride());
        put(uniforms, 2, distant.x() - wholeX, distant.y(), distant.z() - wholeZ, distant.stride());
        put(
                uniforms,
                3,
                RainDirection.shiftRemainder(direction.stepsX, mid.y()),
                RainDirection.shiftRemainder(direction.stepsZ, mid.y()),
                RainDirection.shiftRemainder(direction.stepsX, distant.y()),
                RainDirection.shiftRemainder(direction.stepsZ, distant.y()));
        float restX = (float) (map.toGrid(originX) - wholeX);
        put(uniforms, 4, direction.stepsX, direction.stepsZ, restX, (float) (map.toGrid(originZ) - wholeZ));
        put(uniforms, 5, roofs.x() - wholeX, roofs.y(), roofs.z() - wholeZ, (float) map.toGrid(0));
        moving.writeUniforms(originX, originZ, uniforms, 6);
    }

    private static View sent(AtlasPage page) {
        if (page.sent == null) {
            throw new IllegalStateException("the atlas has not been sent; call refresh and send first");
        }
        return page.sent;
    }

    private static void put(float[] uniforms, int vector, float x, float y, float z, float w) {
        uniforms[4 * vector] = x;
        uniforms[4 * vector + 1] = y;
        uniforms[4 * vector + 2] = z;
        uniforms[4 * vector + 3] = w;
    }
}
