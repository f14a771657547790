package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.shelter.ShelterMap;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps a run of cascades up with the eye, the wind and the map. */
final class CascadeJob extends AtlasJob {
    // A drawing ends after the cascade that takes it past this, which bounds what one frame uploads to 3 MB.
    private static final int MOST_TEXELS = Cascade.SIDE * Cascade.SIDE;

    // With more changes than this, a cascade is drawn whole.
    private static final int MOST_CHANGES = 4096;

    // An edit is drawn within the frame if it is no more than a hut or a few blocks.
    private static final int MOST_AMENDED_CHANGES = 64;
    private static final int MOST_AMENDED_CELLS = 800;

    private final Cascade[] shown;
    private final int first;

    // The background's copies of the cascades from the first on, and the map that each showed when it was copied.
    private final Cascade[] drafts;
    private final @Nullable ShelterMap[] copiedWith;
    private final boolean[] due;
    private final boolean[] tornSinceCopied;
    private final DepthPainter painter = new DepthPainter();

    /** The painter of the texture's thread. */
    private final DepthPainter amender;

    // Where the next drawing starts, so that the finest cascades cannot keep the others waiting.
    private int next;

    // The last map that was too different to be amended.
    private @Nullable ShelterMap refused;

    CascadeJob(Cascade[] shown, int first, int end, float unitsPerMetre, DepthPainter amender, Executor executor) {
        super(executor);
        this.shown = shown;
        this.first = first;
        this.amender = amender;
        drafts = new Cascade[end - first];
        copiedWith = new ShelterMap[drafts.length];
        due = new boolean[drafts.length];
        tornSinceCopied = new boolean[drafts.length];
        for (int i = 0; i < drafts.length; i++) {
            drafts[i] = new Cascade(first + i, unitsPerMetre);
        }
    }

    @Override
    boolean plan(AtlasView wanted) {
        boolean any = false;
        for (int i = 0; i < drafts.length; i++) {
            Cascade cascade = shown[first + i];
            if (first + i > wanted.coarsest) {
                cascade.map = null;
            }
            due[i] = first + i <= wanted.coarsest && !cascade.isCurrent(wanted);
            if (due[i]) {
                drafts[i].set(cascade);
                copiedWith[i] = cascade.map;
                tornSinceCopied[i] = false;
            }
            any |= due[i];
        }
        return any;
    }

    @Override
    void draw() {
        int start = next;
        for (int turn = 0; turn < drafts.length; turn++) {
            int i = (start + turn) % drafts.length;
            due[i] &= batch.size() < MOST_TEXELS;
            if (due[i]) {
                drafts[i].moveTo(view, changes(drafts[i].map, view.map, MOST_CHANGES));
                drafts[i].paint(view.map, painter, batch);
                next = i + 1;
            }
        }
    }

    private static @Nullable List<double[]> changes(@Nullable ShelterMap older, ShelterMap newer, int most) {
        return older == null ? null : newer.changesSince(older, most);
    }

    @Override
    void sent(DepthPainter.Canvas upload) {
        for (int i = 0; i < drafts.length; i++) {
            Cascade cascade = shown[first + i];
            ShelterMap amended = cascade.map;
            if (due[i]) {
                cascade.set(drafts[i]);
                cascade.torn = tornSinceCopied[i];
            }
            if (due[i] && amended != null && !amended.equals(copiedWith[i])) {
                // The drawing has overwritten part of an edit that came after it began.
                int left = amend(first + i, view.map, amended, MOST_CHANGES, Integer.MAX_VALUE, upload);
                cascade.torn |= left < 0;
            }
            drafts[i].map = null;
            copiedWith[i] = null;
        }
    }

    /** Draws a small edit now, on the texture's thread. */
    void amend(ShelterMap map, DepthPainter.Canvas upload) {
        int cells = MOST_AMENDED_CELLS;
        for (int i = first; i < first + drafts.length && !map.equals(refused); i++) {
            ShelterMap old = shown[i].map;
            if (old != null && !old.equals(map)) {
                cells = amend(i, old, map, MOST_AMENDED_CHANGES, cells, upload);
                refused = cells < 0 ? map : null;
            }
        }
    }

    /** Returns what is left of a number of cells, which is negative if they were too few or memory ran out. */
    private int amend(
            int number, ShelterMap old, ShelterMap map, int mostChanges, int cells, DepthPainter.Canvas upload) {
        Cascade cascade = shown[number];
        try {
            List<double[]> changes = changes(old, map, mostChanges);
            int left = changes == null ? -1 : cells - cascade.mark(changes);
            if (left >= 0) {
                cascade.paint(map, amender, upload);
            }
            return left;
        } catch (OutOfMemoryError e) {
            cascade.torn = true;
            tornSinceCopied[number - first] = true;
            warn(e);
            return -1;
        } finally {
            cascade.markNone();
        }
    }

    @Override
    void forget() {
        for (int i = first; i < first + drafts.length; i++) {
            shown[i].map = null;
        }
    }
}
