package dev.petrichor.lwjgl;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.Quality;
import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL32C;

/** Grey and coloured boxes in the current OpenGL context, with no engine, drawn into a framebuffer of 240 by 160. */
public final class PlainGame implements AutoCloseable {
    public static final int WIDTH = 240;
    public static final int HEIGHT = 160;
    public static final float NEAR = 0.05f;
    public static final float FAR = 500;

    /** Lit by an ambient light of 1. */
    public static final String WET = """
            vec3 lit = color;
            float roughness = 0.5, metallic = 0.0;
            petrichor_wet(point, normal, lit, roughness, metallic);
            result = vec4(petrichor_reflect(lit), 1.0);
            """;

    private static final int[] BOX = {
        0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
    };

    public final WeatherWorld world = new WeatherWorld(1);
    public final LwjglDevice device = new LwjglDevice();
    public final WeatherRenderer weather;
    final int[] viewport = {0, 0, WIDTH, HEIGHT};
    public boolean drawsSnow;

    private final float units;
    private final List<float[]> boxes = new ArrayList<>();
    private final List<TriangleMesh> meshes = new ArrayList<>();
    private final float[] view = new float[16];
    private final float[] projection = new float[16];
    private final int framebuffer = GL32C.glGenFramebuffers();
    private final int resolved = GL32C.glGenFramebuffers();
    private final int[] renderbuffers = new int[3];
    private final int[] buffers = new int[2];
    private final int vertexArray = GL32C.glGenVertexArrays();
    private int program;
    private int[] locations;
    private GpuProgram wrapped;

    public PlainGame() {
        this(1);
    }

    /** Everything is given in metres, and drawn in these units. */
    PlainGame(float unitsPerMetre) {
        units = unitsPerMetre;
        weather = new WeatherRenderer(world, device, Quality.MEDIUM, units);
        GL32C.glGenRenderbuffers(renderbuffers);
        GL32C.glGenBuffers(buffers);
        useTarget(GL32C.GL_RGBA8, GL32C.GL_DEPTH_COMPONENT24, 0);
        GL32C.glBindVertexArray(vertexArray);
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, buffers[0]);
        GL32C.glBufferData(GL32C.GL_ARRAY_BUFFER, corners(new float[] {0, 0, 0, 1, 1, 1}), GL32C.GL_STATIC_DRAW);
        GL32C.glVertexAttribPointer(0, 3, GL32C.GL_FLOAT, false, 0, 0);
        GL32C.glEnableVertexAttribArray(0);
        GL32C.glBindBuffer(GL32C.GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        GL32C.glBufferData(GL32C.GL_ELEMENT_ARRAY_BUFFER, BOX, GL32C.GL_STATIC_DRAW);
        shade(WET);
        float zoom = (float) Math.sqrt(3);
        projection[0] = zoom * HEIGHT / WIDTH;
        projection[5] = zoom;
        projection[10] = (FAR + NEAR) / (NEAR - FAR);
        projection[11] = -1;
        projection[14] = 2 * FAR * NEAR * units / (NEAR - FAR);
    }

    /** It has room for a second viewport to the right. */
    void useTarget(int color, int depth, int samples) {
        attach(resolved, GL32C.GL_COLOR_ATTACHMENT0, renderbuffers[2], color, 0);
        attach(framebuffer, GL32C.GL_COLOR_ATTACHMENT0, renderbuffers[0], color, samples);
        attach(framebuffer, GL32C.GL_DEPTH_ATTACHMENT, renderbuffers[1], depth, samples);
    }

    private static void attach(int to, int attachment, int renderbuffer, int format, int samples) {
        GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, to);
        GL32C.glBindRenderbuffer(GL32C.GL_RENDERBUFFER, renderbuffer);
        GL32C.glRenderbufferStorageMultisample(GL32C.GL_RENDERBUFFER, samples, format, 2 * WIDTH, 2 * HEIGHT);
        GL32C.glFramebufferRenderbuffer(GL32C.GL_FRAMEBUFFER, attachment, GL32C.GL_RENDERBUFFER, renderbuffer);
    }

    /** Takes statements that set {@code result} from {@code point}, {@code normal} and {@code color}. */
    public void shade(String body) {
        // A program that is deleted while in use could not be put back in use.
        GL32C.glUseProgram(0);
        GL32C.glDeleteProgram(program);
        program = GL32C.glCreateProgram();
        GlProgram.link(program, "the game's", """
                uniform mat4 view, projection;
                uniform vec3 low, high;
                in vec3 inPosition;
                in vec3 inTexCoord;
                out vec3 point;
                out vec3 snowNormal;
                void main() {
                    snowNormal = inTexCoord;
                    point = mix(low, high, inPosition);
                    gl_Position = projection * view * vec4(point, 1.0);
                }
                """, weather.surfaceGlsl() + """
                uniform vec3 color;
                in vec3 point;
                in vec3 snowNormal;
                out vec4 result;
                void main() {
                    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
                """ + body + "}");
        locations = Stream.of("view", "projection", "low", "high", "color")
                .mapToInt(name -> GL32C.glGetUniformLocation(program, name))
                .toArray();
        wrapped = device.wrap(program);
    }

    /** Takes its least and its greatest corner, and then its colour or nothing for a grey of a half. */
    public void box(float... values) {
        float[] box = Arrays.copyOf(values, 9);
        for (int i = 0; i < 9; i++) {
            box[i] = i < 6 ? box[i] * units : values.length > 6 ? box[i] : 0.5f;
        }
        boxes.add(box);
        meshes.add(new TriangleMesh(corners(box), BOX));
        world.setShelter(ShelterMap.bake(meshes, ShelterSettings.forUnits(units)), units);
    }

    private static float[] corners(float[] box) {
        float[] positions = new float[24];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = box[i % 3 + 3 * ((i / 3 >> i % 3) & 1)];
        }
        return positions;
    }

    /** Looks along -Z, and down by some degrees. */
    public void look(float x, float y, float z, double down) {
        float cosine = (float) Math.cos(Math.toRadians(down));
        float sine = (float) Math.sin(Math.toRadians(down));
        float[] matrix = {1, 0, 0, 0, 0, cosine, sine, 0, 0, -sine, cosine, 0, 0, 0, 0, 1};
        for (int row = 0; row < 3; row++) {
            matrix[12 + row] = -units * (matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z);
        }
        System.arraycopy(matrix, 0, view, 0, 16);
    }

    /** Returns the number of the pixel that shows a point. */
    int pixelOf(float x, float y, float z) {
        float[] seen = new float[3];
        for (int row = 0; row < 3; row++) {
            seen[row] = units * (view[row] * x + view[4 + row] * y + view[8 + row] * z) + view[12 + row];
        }
        int column = (int) (WIDTH * (0.5 - 0.5 * projection[0] * seen[0] / seen[2]));
        int row = (int) (HEIGHT * (0.5 - 0.5 * projection[5] * seen[1] / seen[2]));
        return Objects.checkIndex(row, HEIGHT) * WIDTH + Objects.checkIndex(column, WIDTH);
    }

    void update(double seconds) {
        world.advance(seconds);
        weather.setCamera(view, projection, viewport[0], viewport[1], viewport[2], viewport[3]);
        weather.update(seconds);
    }

    void drawBoxes() {
        GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, framebuffer);
        GL32C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        GL32C.glClearColor(0, 0, 0, 1);
        GL32C.glDepthMask(true);
        GL32C.glClear(GL32C.GL_COLOR_BUFFER_BIT | GL32C.GL_DEPTH_BUFFER_BIT);
        GL32C.glEnable(GL32C.GL_DEPTH_TEST);
        GL32C.glDepthFunc(GL32C.GL_LESS);
        weather.bind(wrapped, 0);
        GL32C.glBindVertexArray(vertexArray);
        GL32C.glUniformMatrix4fv(locations[0], false, view);
        GL32C.glUniformMatrix4fv(locations[1], false, projection);
        for (int i = 0; i < boxes.size(); i++) {
            float[] box = boxes.get(i);
            for (int part = 0; part < 3; part++) {
                GL32C.glUniform3f(locations[2 + part], box[3 * part], box[3 * part + 1], box[3 * part + 2]);
            }
            GL32C.glDrawElements(GL32C.GL_TRIANGLES, BOX.length, GL32C.GL_UNSIGNED_INT, 0);
        }
        if (drawsSnow) {
            GL32C.glUniform3f(locations[2], 0, 0, 0);
            GL32C.glUniform3f(locations[3], 1, 1, 1);
            weather.drawSnow(wrapped, GlProgram.POSITION, GlProgram.TEX_COORD);
        }
    }

    /** Draws a black pane across the picture, with the program and the mesh that the boxes left in use. */
    void drawPane(float z, float opacity) {
        GL32C.glEnable(GL32C.GL_BLEND);
        GL32C.glBlendColor(0, 0, 0, opacity);
        GL32C.glBlendFunc(GL32C.GL_ZERO, GL32C.GL_ONE_MINUS_CONSTANT_ALPHA);
        GL32C.glUniform3f(locations[2], -50, -50, z);
        GL32C.glUniform3f(locations[3], 50, 50, z);
        GL32C.glDrawElements(GL32C.GL_TRIANGLES, 6, GL32C.GL_UNSIGNED_INT, 0);
        GL32C.glDisable(GL32C.GL_BLEND);
    }

    void draw(double seconds) {
        update(seconds);
        drawBoxes();
        weather.draw();
        weather.drawFog();
    }

    /** Draws a whole frame, and returns its RGBA from 0 to 1, by rows from the bottom. */
    public float[] frame(double seconds) {
        draw(seconds);
        return read();
    }

    float[] read() {
        GL32C.glBindFramebuffer(GL32C.GL_READ_FRAMEBUFFER, framebuffer);
        GL32C.glBindFramebuffer(GL32C.GL_DRAW_FRAMEBUFFER, resolved);
        GL32C.glBlitFramebuffer(
                0, 0, 2 * WIDTH, 2 * HEIGHT, 0, 0, 2 * WIDTH, 2 * HEIGHT, GL32C.GL_COLOR_BUFFER_BIT, GL32C.GL_NEAREST);
        GL32C.glBindFramebuffer(GL32C.GL_FRAMEBUFFER, resolved);
        float[] pixels = new float[4 * WIDTH * HEIGHT];
        GL32C.glReadPixels(viewport[0], viewport[1], WIDTH, HEIGHT, GL32C.GL_RGBA, GL32C.GL_FLOAT, pixels);
        return pixels;
    }

    @Override
    public void close() {
        weather.close();
        GL32C.glUseProgram(0);
        GL32C.glDeleteProgram(program);
        GL32C.glDeleteFramebuffers(new int[] {framebuffer, resolved});
        GL32C.glDeleteRenderbuffers(renderbuffers);
        GL32C.glDeleteVertexArrays(vertexArray);
        GL32C.glDeleteBuffers(buffers);
    }
}
