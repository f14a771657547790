package dev.petrichor.shelter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a texture that shows the shadow around one voxel. It is drawn whole, on any thread, when the viewer has
 * left it, and amended on the GPU's thread where the map changes. The two share no memory, so neither waits.
 */
final class AtlasPage {
    /** What a page shows: a shadow, around a voxel, with this many rays or columns from one texel to the next. */
    record View(RainShadow shadow, int x, int y, int z, int stride) {}

    /** Takes a rectangle of a page's texels, by rows. */
    interface Canvas {
        void put(int x, int y, int width, int height, int[] texels);
    }

    /** Takes a rectangle of a texture. */
    interface Upload {
        void replace(int left, int bottom, int width, int height, ByteBuffer texels);
    }

    /** Works out the texels of one kind of page. It has scratch memory, so each thread needs its own. */
    interface Painter {
        /** Returns the columns or rays of a whole page, counted from its corner. */
        Area cells();

        /** Returns the view for a viewer at this voxel. */
        View centredOn(RainShadow shadow, int x, int y, int z);

        /** Returns whether a view still serves a viewer at this voxel, in rain from this shadow's direction. */
        boolean serves(View view, RainShadow current, int x, int y, int z);

        /** Returns whether a view should keep its centre when drawn again for a viewer at this voxel, to save work. */
        default boolean staysPut(View view, int x, int y, int z) {
            return false;
        }

        /** Returns the cells that a change of these voxels may alter. They may lie outside the page. */
        Area cellsAltered(View view, VoxelBox changed);

        void paint(View view, Area cells, Canvas canvas);
    }

    private final int left;
    private final int bottom;
    private final int width;
    private final int height;
    private final int intsPerTexel;
    private final ByteBuffer bytes;
    private final IntBuffer ints;
    private final Painter whole;
    private final Painter parts;
    private ByteBuffer staging = ByteBuffer.allocateDirect(0);
    private @Nullable View drawn;
    private boolean unsent;

    /** What the GPU has. */
    @Nullable
    View sent;

    AtlasPage(Area place, int intsPerTexel, Supplier<Painter> painters) {
        left = place.minX();
        bottom = place.minZ();
        width = place.width();
        height = place.depth();
        this.intsPerTexel = intsPerTexel;
        bytes = texelBuffer(place.size() * intsPerTexel);
        ints = bytes.asIntBuffer();
        whole = painters.get();
        parts = painters.get();
    }

    private static ByteBuffer texelBuffer(int ints) {
        return ByteBuffer.allocateDirect(ints * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** With {@code amended}, another map is no reason to draw again. */
    boolean isStale(RainShadow current, int x, int y, int z, boolean amended) {
        return drawn == null
                || !(amended || drawn.shadow.map().equals(current.map()))
                || !whole.serves(drawn, current, x, y, z);
    }

    void draw(RainShadow current, int x, int y, int z) {
        View last = drawn;
        drawn = null;
        View view = last != null && last.shadow.map().equals(current.map()) && whole.staysPut(last, x, y, z)
                ? whole.centredOn(current, last.x, last.y, last.z)
                : whole.centredOn(current, x, y, z);
        whole.paint(view, whole.cells(), (atX, atY, columns, rows, texels) -> {
            for (int row = 0; row < rows; row++) {
                int length = columns * intsPerTexel;
                ints.put(((atY + row) * width + atX) * intsPerTexel, texels, row * length, length);
            }
        });
        drawn = view;
        unsent = true;
    }

    void send(Upload upload, boolean evenIfUnchanged) {
        if (drawn == null) {
            throw new IllegalStateException("the atlas has not been drawn; call refresh first");
        }
        if (unsent || evenIfUnchanged) {
            upload.replace(left, bottom, width, height, bytes.clear());
            sent = drawn;
            unsent = false;
        }
    }

    /** Brings what the GPU has from one view to the same view of a newer shadow. */
    void amend(View from, RainShadow newer, List<TileChange> changes, Upload upload) {
        View view = new View(newer, from.x, from.y, from.z, from.stride);
        List<Area> altered = new ArrayList<>();
        for (TileChange change : changes) {
            gather(parts.cellsAltered(view, change.box()).intersection(parts.cells()), altered);
        }
        if (altered.stream().mapToLong(Area::size).sum() > parts.cells().size()) {
            altered = List.of(parts.cells());
        }
        for (Area cells : altered) {
            parts.paint(view, cells, (atX, atY, columns, rows, texels) -> {
                int count = columns * rows * intsPerTexel;
                if (staging.capacity() < count * Integer.BYTES) {
                    staging = texelBuffer(2 * Integer.highestOneBit(count));
                }
                staging.clear().limit(count * Integer.BYTES).asIntBuffer().put(texels, 0, count);
                upload.replace(left + atX, bottom + atY, columns, rows, staging);
            });
        }
        sent = view;
    }

    /** Adds an area to a list, joined with any for which that is less to paint than the two apart. */
    private static void gather(Area area, List<Area> areas) {
        Area joined = area;
        for (int i = areas.size() - 1; i >= 0 && !area.isEmpty(); i--) {
            if (joined.union(areas.get(i)).size()
                    <= joined.size() + areas.get(i).size()) {
                joined = joined.union(areas.remove(i));
            }
        }
        if (!joined.isEmpty()) {
            areas.add(joined);
        }
    }
}
