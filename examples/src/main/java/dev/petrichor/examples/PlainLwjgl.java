package dev.petrichor.examples;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_S;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_SRGB_CAPABLE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetKey;
import static org.lwjgl.glfw.GLFW.glfwGetTime;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.opengl.GL32C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_BGRA;
import static org.lwjgl.opengl.GL32C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL32C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_FALSE;
import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL32C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL32C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL32C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL32C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL32C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL32C.glAttachShader;
import static org.lwjgl.opengl.GL32C.glBindAttribLocation;
import static org.lwjgl.opengl.GL32C.glBindBuffer;
import static org.lwjgl.opengl.GL32C.glBindVertexArray;
import static org.lwjgl.opengl.GL32C.glBufferData;
import static org.lwjgl.opengl.GL32C.glClear;
import static org.lwjgl.opengl.GL32C.glCompileShader;
import static org.lwjgl.opengl.GL32C.glCreateProgram;
import static org.lwjgl.opengl.GL32C.glCreateShader;
import static org.lwjgl.opengl.GL32C.glDrawElements;
import static org.lwjgl.opengl.GL32C.glEnable;
import static org.lwjgl.opengl.GL32C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL32C.glGenBuffers;
import static org.lwjgl.opengl.GL32C.glGenVertexArrays;
import static org.lwjgl.opengl.GL32C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL32C.glGetProgrami;
import static org.lwjgl.opengl.GL32C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL32C.glGetShaderi;
import static org.lwjgl.opengl.GL32C.glGetUniformLocation;
import static org.lwjgl.opengl.GL32C.glLinkProgram;
import static org.lwjgl.opengl.GL32C.glReadPixels;
import static org.lwjgl.opengl.GL32C.glShaderSource;
import static org.lwjgl.opengl.GL32C.glUniform1f;
import static org.lwjgl.opengl.GL32C.glUniform3f;
import static org.lwjgl.opengl.GL32C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL32C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL32C.glViewport;

import dev.petrichor.lwjgl.LwjglDevice;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.sky.Daylight;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;

/**
 * Rain with no engine: OpenGL and the renderer. The view is from under an arcade, and S brings deep snow. Given the name of a PNG file, it
 * writes a frame there and ends.
 */
public final class PlainLwjgl {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    // By columns. The eye is 1.6 m up and looks a little to the right of -Z, and sees from 0.1 m to 1 km.
    private static final float[] VIEW = {0.96f, 0, -0.28f, 0, 0, 1, 0, 0, 0.28f, 0, 0.96f, 0, 0, -1.6f, 0, 1};
    private static final float[] PROJECTION = {1, 0, 0, 0, 0, 1.6f, 0, 0, 0, 0, -1.0002f, -1, 0, 0, -0.2f, 0};

    /** The least and the greatest corner of the ground, the wall, the roof, its posts and three houses. */
    private static final float[][] BOXES = {
        {-600, -1, -600, 600, 0, 10},
        {-3.2f, 0, -14, -3, 3, 4},
        {-3.2f, 3, -14, 1.2f, 3.15f, 4},
        {0.8f, 0, -5.2f, 1, 3, -5},
        {0.8f, 0, -9.6f, 1, 3, -9.4f},
        {0.8f, 0, -14, 1, 3, -13.8f},
        {9, 0, -22, 16, 6, -12},
        {-6, 0, -34, 6, 7, -28},
        {22, 0, -230, 48, 45, -210}
    };

    private static final String VERTEX = """
            uniform mat4 view;
            uniform mat4 projection;
            in vec3 corner;
            out vec3 point;

            void main() {
                point = corner;
                gl_Position = projection * view * vec4(point, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            uniform vec3 toSun;
            uniform float sun;
            uniform float ambient;
            in vec3 point;
            out vec4 result;

            void main() {
                vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
                vec3 color = normal.y > 0.5 ? vec3(0.2) : vec3(0.5, 0.36, 0.26);
                // snippet: any-engine-surface
                float roughness = 0.8;
                float metallic = 0.0;
                petrichor_wet(point, normal, color, roughness, metallic);
                vec3 lit = color * (0.7 * ambient + 0.5 * sun * max(dot(normal, toSun), 0.0)); // the game's own lighting
                result = vec4(petrichor_reflect(lit), 1.0);
                // end snippet
            }
            """;

    private final WeatherWorld world = new WeatherWorld(42);
    private final WeatherRenderer weather;
    private final int program;
    private final GpuProgram wetProgram;

    private PlainLwjgl() {
        float[] positions = corners();
        int[] indices = triangles();
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, positions, GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(0);

        // snippet: any-engine-setup
        TriangleMesh level = new TriangleMesh(positions, indices);
        world.setShelter(ShelterMap.bake(List.of(level), ShelterSettings.forUnits(1)), 1);
        world.director().settle(Preset.DOWNPOUR.withWind(0, 2));

        LwjglDevice device = new LwjglDevice();
        weather = new WeatherRenderer(world, device);
        weather.showSky();
        program = link(VERTEX, weather.surfaceGlsl() + FRAGMENT);
        wetProgram = device.wrap(program);
        glEnable(GL_FRAMEBUFFER_SRGB); // the weather draws in linear light
        // end snippet
        glEnable(GL_DEPTH_TEST);
    }

    public static void main(String[] arguments) throws IOException {
        long window = openWindow();
        PlainLwjgl game = new PlainLwjgl();
        int[] width = new int[1];
        int[] height = new int[1];
        double before = glfwGetTime();
        int frames = 0;
        while (!glfwWindowShouldClose(window)) {
            double now = glfwGetTime();
            glfwGetFramebufferSize(window, width, height);
            // A saved picture is the same however slow the machine is.
            game.draw(arguments.length > 0 ? 1 / 60.0 : now - before, width[0], height[0]);
            before = now;
            // Water mirrors the frame before.
            if (arguments.length > 0 && ++frames == 2) {
                save(new File(arguments[0]), width[0], height[0]);
                break;
            }
            glfwSwapBuffers(window);
            glfwPollEvents();
            if (glfwGetKey(window, GLFW_KEY_S) == GLFW_PRESS) {
                game.world.director().settle(Preset.BLIZZARD, 1800);
            }
        }
        game.weather.close();
        glfwTerminate();
    }

    private void draw(double seconds, int width, int height) {
        PROJECTION[0] = PROJECTION[5] * height / width;
        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        // snippet: any-engine-frame
        world.advance(seconds);
        weather.setCamera(VIEW, PROJECTION, 0, 0, width, height);
        weather.update(seconds);

        weather.bind(wetProgram, 0); // takes texture units 0 and 1
        drawLevel(weather.daylight());
        weather.drawSnow(wetProgram, 0, -1); // its positions are attribute 0, and it takes no normals
        weather.draw(); // or draw(glass), with a Runnable that draws what the game blends
        weather.drawFog();
        // end snippet
    }

    private void drawLevel(Daylight day) {
        glUniformMatrix4fv(glGetUniformLocation(program, "view"), false, VIEW);
        glUniformMatrix4fv(glGetUniformLocation(program, "projection"), false, PROJECTION);
        glUniform3f(glGetUniformLocation(program, "toSun"), day.toLightX(), day.toLightY(), day.toLightZ());
        glUniform1f(glGetUniformLocation(program, "sun"), day.direct().green());
        glUniform1f(glGetUniformLocation(program, "ambient"), day.ambient().green());
        glDrawElements(GL_TRIANGLES, 36 * BOXES.length, GL_UNSIGNED_INT, 0);
    }

    private static int link(String vertex, String fragment) {
        int program = glCreateProgram();
        glAttachShader(program, shader(GL_VERTEX_SHADER, vertex));
        glAttachShader(program, shader(GL_FRAGMENT_SHADER, fragment));
        glBindAttribLocation(program, 0, "corner");
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(glGetProgramInfoLog(program));
        }
        return program;
    }

    private static int shader(int type, String body) {
        int shader = glCreateShader(type);
        glShaderSource(shader, "#version 150\n", body);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(glGetShaderInfoLog(shader));
        }
        return shader;
    }

    /** Bit 0, 1 or 2 of a corner's number says whether it lies at its box's greatest x, y or z. */
    private static float[] corners() {
        float[] positions = new float[24 * BOXES.length];
        for (int i = 0; i < positions.length; i++) {
            int axis = i % 3;
            int corner = i / 3 % 8;
            positions[i] = BOXES[i / 24][axis + 3 * ((corner >> axis) & 1)];
        }
        return positions;
    }

    private static int[] triangles() {
        int[] box = {
            0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5
        };
        int[] indices = new int[box.length * BOXES.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = 8 * (i / box.length) + box[i % box.length];
        }
        return indices;
    }

    private static long openWindow() {
        GLFWErrorCallback.createPrint(System.err).set();
        if (!glfwInit()) {
            throw new IllegalStateException("there is no display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
        long window = glfwCreateWindow(WIDTH, HEIGHT, "Petrichor in plain LWJGL", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("cannot open a window with OpenGL 3.2");
        }
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        return window;
    }

    private static void save(File file, int width, int height) throws IOException {
        int[] pixels = new int[width * height];
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < height; row++) {
            image.setRGB(0, height - 1 - row, width, 1, pixels, row * width, width);
        }
        ImageIO.write(image, "png", file);
    }
}
