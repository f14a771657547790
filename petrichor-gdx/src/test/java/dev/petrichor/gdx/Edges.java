package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.GLFrameBuffer;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Holds the view of shelter against exact ray casts near edges, where those lie beside the project. */
final class Edges {
    private static final Path FOLDER = Path.of("..", "..", "shared", "edges");
    // The wind that slants a downpour by one half.
    private static final double SLANTING = 7.937;

    private Edges() {}

    static void check(Game game) throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "the exact answers are not beside the project");
        game.width = 640;
        game.height = 360;
        game.camera.viewportWidth = 640;
        game.camera.viewportHeight = 360;
        game.camera.near = 0.1f;
        game.camera.far = 3000;
        GLFrameBuffer.FrameBufferBuilder builder = new GLFrameBuffer.FrameBufferBuilder(640, 360);
        builder.addColorTextureAttachment(GL30.GL_RGBA8, GL30.GL_RGBA, GL30.GL_UNSIGNED_BYTE);
        FrameBuffer target =
                game.own(builder.addDepthRenderBuffer(GL30.GL_DEPTH_COMPONENT24).build());
        target.begin();
        int checked = 0;
        for (JsonValue view : new JsonReader().parse(Files.readString(FOLDER.resolve("views.json")))) {
            if (view.getString("file").startsWith("scenes/")) {
                show(game, view);
                checked += meets(game, view.getString("name") + ".down", 0);
                checked += meets(game, view.getString("name") + ".slant", SLANTING);
            }
        }
        target.end();
        assertThat(checked).isGreaterThan(5000);
    }

    private static void show(Game game, JsonValue view) throws IOException {
        game.level.clear();
        game.add(ObjLevel.load(FOLDER.resolve(view.getString("file"))), 0, 0, 0);
        float[] eye = view.get("camera").asFloatArray();
        float[] at = view.get("lookAt").asFloatArray();
        game.look(eye[0], eye[1], eye[2], at[0], at[1], at[2]);
    }

    private static int meets(Game game, String name, double wind) throws IOException {
        game.weather.settle(Preset.DOWNPOUR.withWind(wind, 0), 0);
        Picture picture = game.frames(1);
        List<String> rows = Files.readAllLines(FOLDER.resolve("truth/" + name + ".csv"));
        int wet = 0;
        int leaks = 0;
        int wronglyDry = 0;
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",");
            double exposure = picture.channel(Integer.parseInt(cells[6]), 359 - Integer.parseInt(cells[7]), 0) / 255.0;
            boolean open = cells[8].equals("wet");
            wet += open ? 1 : 0;
            leaks += !open && exposure > 0.05 ? 1 : 0;
            wronglyDry += open && exposure < 0.9 ? 1 : 0;
        }
        System.out.printf("%s: %d/%d leaks, %d/%d wrongly dry%n", name, leaks, rows.size() - 1 - wet, wronglyDry, wet);
        assertThat(leaks).as("leaks in %s", name).isZero();
        assertThat(wronglyDry).as("wrongly dry in %s", name).isLessThanOrEqualTo((int) (0.03 * wet));
        return rows.size() - 1;
    }
}
