package dev.petrichor.examples;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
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
import static org.lwjgl.opengl.GL32C.GL_BLEND;
import static org.lwjgl.opengl.GL32C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL32C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL32C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL32C.GL_FALSE;
import static org.lwjgl.opengl.GL32C.GL_FLOAT;
import static org.lwjgl.opengl.GL32C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL32C.GL_LINEAR;
import static org.lwjgl.opengl.GL32C.GL_LINES;
import static org.lwjgl.opengl.GL32C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL32C.GL_ONE;
import static org.lwjgl.opengl.GL32C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL32C.GL_RGBA;
import static org.lwjgl.opengl.GL32C.GL_RGBA8;
import static org.lwjgl.opengl.GL32C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL32C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL32C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL32C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL32C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL32C.GL_ZERO;
import static org.lwjgl.opengl.GL32C.glAttachShader;
import static org.lwjgl.opengl.GL32C.glBindAttribLocation;
import static org.lwjgl.opengl.GL32C.glBindBuffer;
import static org.lwjgl.opengl.GL32C.glBindTexture;
import static org.lwjgl.opengl.GL32C.glBindVertexArray;
import static org.lwjgl.opengl.GL32C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL32C.glBufferData;
import static org.lwjgl.opengl.GL32C.glClear;
import static org.lwjgl.opengl.GL32C.glClearColor;
import static org.lwjgl.opengl.GL32C.glCompileShader;
import static org.lwjgl.opengl.GL32C.glCreateProgram;
import static org.lwjgl.opengl.GL32C.glCreateShader;
import static org.lwjgl.opengl.GL32C.glDepthMask;
import static org.lwjgl.opengl.GL32C.glDrawArrays;
import static org.lwjgl.opengl.GL32C.glDrawElements;
import static org.lwjgl.opengl.GL32C.glEnable;
import static org.lwjgl.opengl.GL32C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL32C.glGenBuffers;
import static org.lwjgl.opengl.GL32C.glGenTextures;
import static org.lwjgl.opengl.GL32C.glGenVertexArrays;
import static org.lwjgl.opengl.GL32C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL32C.glGetProgrami;
import static org.lwjgl.opengl.GL32C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL32C.glGetShaderi;
import static org.lwjgl.opengl.GL32C.glGetUniformLocation;
import static org.lwjgl.opengl.GL32C.glLinkProgram;
import static org.lwjgl.opengl.GL32C.glReadPixels;
import static org.lwjgl.opengl.GL32C.glShaderSource;
import static org.lwjgl.opengl.GL32C.glTexImage2D;
import static org.lwjgl.opengl.GL32C.glTexParameteri;
import static org.lwjgl.opengl.GL32C.glTexSubImage2D;
import static org.lwjgl.opengl.GL32C.glUniform1f;
import static org.lwjgl.opengl.GL32C.glUniform3fv;
import static org.lwjgl.opengl.GL32C.glUniform4fv;
import static org.lwjgl.opengl.GL32C.glUseProgram;
import static org.lwjgl.opengl.GL32C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL32C.glViewport;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherAtlas;
import dev.petrichor.world.WeatherWorld;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import javax.imageio.ImageIO;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;

/**
 * Rain with no engine: OpenGL, the core and its GLSL. The view is from under an arcade. Given the name of a PNG file, it
 * writes its first frame there and ends.
 */
public final class PlainLwjgl {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    private static final int DROPS = 40_000;
    private static final float[] EYE = {0, 1.6f, 0};

    /** The least and the greatest corner of the ground, the wall, the roof, its posts and two houses. */
    private static final float[][] BOXES = {
        {-60, -1, -60, 60, 0, 10},
        {-3.2f, 0, -14, -3, 3, 4},
        {-3.2f, 3, -14, 1.2f, 3.15f, 4},
        {0.8f, 0, -5.2f, 1, 3, -5},
        {0.8f, 0, -9.6f, 1, 3, -9.4f},
        {0.8f, 0, -14, 1, 3, -13.8f},
        {9, 0, -22, 16, 6, -12},
        {-6, 0, -34, 6, 7, -28}
    };

    private static final String CAMERA = """
            uniform vec3 eye;
            uniform float aspect;

            vec4 project(vec3 point) {
                vec3 seen = point - eye;
                return vec4(1.6 * seen.x / aspect, 1.6 * seen.y, -1.002 * seen.z - 0.2, -seen.z);
            }
            """;

    private static final String LEVEL_VERTEX = """
            in vec3 corner;
            out vec3 point;

            void main() {
                point = corner;
                gl_Position = project(point);
            }
            """;

    private static final String LEVEL_FRAGMENT = """
            in vec3 point;
            out vec4 result;

            void main() {
                // snippet: any-engine-surface
                vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
                vec3 color = vec3(0.34, 0.27, 0.2);
                float roughness = 0.9;
                petrichor_wet(point, normal, length(fwidth(point)), color, roughness);
                // end snippet

                // The game's own lighting: a sun behind clouds, and the sky in whatever is smooth.
                vec3 lit = color * (0.55 + 0.45 * dot(normal, vec3(0.36, 0.8, 0.48)));
                float fresnel = 0.02 + 0.98 * pow(1.0 - dot(normal, normalize(eye - point)), 5.0);
                lit = mix(lit, vec3(0.26, 0.3, 0.36), fresnel * pow(1.0 - roughness, 4.0));
                result = vec4(pow(lit, vec3(1.0 / 2.2)), 1.0);
            }
            """;

    private static final String RAIN_VERTEX = """
            out vec3 point;

            void main() {
                // snippet: any-engine-drop
                point = petrichor_dropAt(gl_VertexID / 2, 0.03 * float(gl_VertexID % 2));
                // end snippet
                gl_Position = project(point);
            }
            """;

    private static final String RAIN_FRAGMENT = """
            in vec3 point;
            out vec4 result;

            void main() {
                float near = 1.0 - smoothstep(2.0, 8.0, distance(point, eye));
                // Each pixel asks for itself, so that not even a streak's tail comes through the roof.
                result = vec4(0.9, 0.93, 1.0, 0.5 * near * petrichor_precipitationAt(point));
            }
            """;

    private final WeatherWorld world = new WeatherWorld(42);
    private final WeatherAtlas atlas;
    private final int levelProgram = program(LEVEL_VERTEX, LEVEL_FRAGMENT);
    private final int rainProgram = program(RAIN_VERTEX, RAIN_FRAGMENT);
    private final int levelArrays = glGenVertexArrays();
    private final int noArrays = glGenVertexArrays();

    private PlainLwjgl() {
        float[] positions = corners();
        int[] indices = triangles();
        glBindVertexArray(levelArrays);
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, positions, GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(0);

        // snippet: any-engine-setup
        TriangleMesh level = new TriangleMesh(positions, indices);
        world.setShelter(ShelterMap.bake(List.of(level), ShelterSettings.of(0.15f)), 1);
        world.director().settle(Preset.DOWNPOUR.withWind(0, 2));

        int width = WeatherAtlas.WIDTH;
        int height = WeatherAtlas.HEIGHT;
        glBindTexture(GL_TEXTURE_2D, glGenTextures()); // on unit 0, which petrichor_atlas reads by default
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        atlas = new WeatherAtlas(
                world,
                (x, y, w, h, rgba) -> glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, w, h, GL_RGBA, GL_UNSIGNED_BYTE, rgba),
                ForkJoinPool.commonPool());
        // end snippet
    }

    public static void main(String[] arguments) throws IOException {
        long window = openWindow();
        PlainLwjgl game = new PlainLwjgl();
        int[] width = new int[1];
        int[] height = new int[1];
        double before = glfwGetTime();
        while (!glfwWindowShouldClose(window)) {
            double now = glfwGetTime();
            glfwGetFramebufferSize(window, width, height);
            game.draw(now - before, width[0], height[0]);
            before = now;
            if (arguments.length > 0) {
                save(new File(arguments[0]), width[0], height[0]);
                break;
            }
            glfwSwapBuffers(window);
            glfwPollEvents();
        }
        glfwTerminate();
    }

    private void draw(double seconds, int width, int height) {
        // snippet: any-engine-frame
        world.advance(seconds);
        float[] uniforms = atlas.update(EYE[0], EYE[1], EYE[2]);
        // end snippet

        glViewport(0, 0, width, height);
        glClearColor(0.54f, 0.58f, 0.63f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

        use(levelProgram, uniforms, (float) width / height);
        glBindVertexArray(levelArrays);
        glDrawElements(GL_TRIANGLES, 36 * BOXES.length, GL_UNSIGNED_INT, 0);

        use(rainProgram, uniforms, (float) width / height);
        glBindVertexArray(noArrays);
        glDepthMask(false);
        glDrawArrays(GL_LINES, 0, 2 * DROPS);
        glDepthMask(true);
    }

    private static void use(int program, float[] uniforms, float aspect) {
        glUseProgram(program);
        glUniform4fv(glGetUniformLocation(program, "petrichor_uniforms"), uniforms);
        glUniform3fv(glGetUniformLocation(program, "eye"), EYE);
        glUniform1f(glGetUniformLocation(program, "aspect"), aspect);
    }

    private static int program(String vertex, String fragment) {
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
        glShaderSource(shader, "#version 150\n", WeatherAtlas.glsl(), CAMERA, body);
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
