package dev.petrichor.workshop.editor.session;

import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import dev.petrichor.workshop.editor.ui.Dialogs;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.level.terrain.TerrainPictures;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dialogs that make a terrain: from nothing, or from a heightmap. */
public final class TerrainForms {
    private static final List<Integer> SIDES = List.of(65, 129, 257, 513, 1025, 2049, 4097);

    private final Session session;
    private int side = 257;
    private double spacing = 1;
    private double white;
    private boolean smooth = true;
    private boolean paintSlopes = true;
    private @Nullable Path weights;

    private TerrainForms(Session session) {
        this.session = session;
    }

    /** Asks for the size of a level terrain, and opens it. */
    public static void creating(Session session) {
        session.dialogs.show("New terrain", 24, new TerrainForms(session)::drawNew);
    }

    static void importing(Session session, Path heightmap) {
        session.tasks.start(
                "Reading " + heightmap,
                progress -> TerrainPictures.readHeights(heightmap, session.notices::warn),
                heights -> {
                    TerrainForms form = new TerrainForms(session);
                    form.white = Math.rint(Math.max(heights.columns(), heights.rows()) / 8.0) + 1;
                    session.dialogs.show("Import " + heightmap.getFileName(), 26, () -> form.drawImport(heights));
                });
    }

    private boolean drawNew() {
        side = Ui.choice(
                "Samples",
                side,
                SIDES,
                each -> each + " \u00d7 " + each,
                "Heights along each side. Paint is no finer than these.");
        drawSpacing(side, side);
        return Dialogs.confirm(
                "Create",
                true,
                () -> session.make(
                        "Making a terrain",
                        () -> Terrain.flat(side, side, (float) spacing, TerrainLayer.BUILT_IN),
                        false));
    }

    private void drawSpacing(int columns, int rows) {
        spacing = Ui.slider("Spacing", spacing, 0.05, 50, "%.2f m", "Metres between samples.");
        Ui.readout(
                "Size",
                Ui.fixed((columns - 1) * spacing, 0) + " \u00d7 " + Ui.fixed((rows - 1) * spacing, 0) + " m, "
                        + Ui.fixed(8e-6 * columns * rows, 1) + " MB",
                "");
    }

    private boolean drawImport(Heightmap heights) {
        Ui.readout("Samples", heights.columns() + " \u00d7 " + heights.rows(), "");
        drawSpacing(heights.columns(), heights.rows());
        white = Ui.number("White is", white, 0.5, 0.01, 100_000, "%.1f m", "Metres from black to white.");
        Ui.label("Weights", "");
        if (Ui.button(
                (weights == null ? "None" : weights.getFileName()) + "\u2026",
                -1,
                false,
                "A picture whose red, green, blue and alpha are the four layers.")) {
            session.chooser.choose(new FileChooser.Request("Choose a weight map", List.of("png"), null), file -> {
                weights = file;
                paintSlopes = false;
            });
        }
        smooth = Ui.check(
                "Remove terraces",
                smooth,
                "Smooths the steps of an 8-bit map. No height moves by more than half a step.");
        paintSlopes = Ui.check("Paint slopes", paintSlopes, "Dirt on banks, and rock on cliffs.");
        return Dialogs.confirm("Import", true, () -> session.make("Importing", () -> imported(heights), true));
    }

    private Terrain imported(Heightmap heights) {
        WeightMap map = weights == null ? null : TerrainPictures.readWeights(weights);
        Terrain terrain = (smooth ? heights.withoutTerraces() : heights)
                .toTerrain((float) spacing, (float) white, TerrainLayer.BUILT_IN, map);
        if (paintSlopes) {
            TerrainPictures.paintSlopes(terrain);
        }
        return terrain;
    }
}
