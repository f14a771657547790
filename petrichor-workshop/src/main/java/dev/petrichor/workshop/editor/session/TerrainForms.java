package dev.petrichor.workshop.editor.session;

import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import dev.petrichor.workshop.editor.model.Notices;
import dev.petrichor.workshop.editor.ui.Dialogs;
import dev.petrichor.workshop.editor.ui.FileChooser;
import dev.petrichor.workshop.editor.ui.Ui;
import dev.petrichor.workshop.level.terrain.TerrainPictures;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The dialogs that make a terrain: from nothing, or from a heightmap. */
public final class TerrainForms {
    private static final List<Integer> SIDES = List.of(65, 129, 257, 513, 1025, 2049, 4097);

    private final Session session;
    private int side = 257;
    private double spacing = 1;
    private double white;
    private double middle;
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
        session.tasks
                .start(
                        "Reading " + heightmap,
                        progress -> TerrainPictures.readHeights(
                                heightmap, warning -> session.notices.warn(Notices.Topic.LEVEL, warning)),
                        heights -> {
                            TerrainForms form = new TerrainForms(session);
                            form.white = Math.rint(Math.max(heights.columns(), heights.rows()) / 8.0) + 1;
                            session.dialogs.show(
                                    "Import " + heightmap.getFileName(), 26, () -> form.drawImport(heights));
                        })
                .about(Notices.Topic.OPENING);
    }

    private boolean drawNew() {
        side = Ui.choice(
                "Samples",
                side,
                SIDES,
                each -> each + " \u00d7 " + each,
                "Heights along each side. Paint is no finer than these.");
        drawSpacing(side, side);
        drawMiddle();
        return Dialogs.confirm(
                "Create",
                true,
                () -> make(
                        "Making a terrain",
                        () -> Terrain.flat(side, side, (float) spacing, TerrainLayer.BUILT_IN),
                        false));
    }

    private void drawMiddle() {
        if (session.stage.host() != null) {
            middle = Ui.number(
                    "Middle at",
                    middle,
                    0.1,
                    -100_000,
                    100_000,
                    "%.1f m",
                    "The height of the terrain's middle, which lies at the level's origin.");
        }
    }

    private void make(String label, Supplier<Terrain> maker, boolean unsaved) {
        session.stage.makeTerrain(
                label,
                (model, assets, warnings) -> model == null ? maker.get() : lifted(maker.get()),
                null,
                unsaved,
                () -> {});
    }

    private Terrain lifted(Terrain terrain) {
        float lift = (float) (middle - terrain.heightAt(terrain.width() / 2, terrain.depth() / 2));
        float[] heights = terrain.copyHeights();
        for (int i = 0; i < heights.length; i++) {
            heights[i] += lift;
        }
        return Terrain.of(
                terrain.columns(),
                terrain.rows(),
                terrain.spacing(),
                heights,
                terrain.layers(),
                terrain.hasWeights() ? terrain.copyWeights() : null);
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
        drawMiddle();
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
        return Dialogs.confirm("Import", true, () -> make("Importing", () -> imported(heights), true));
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
