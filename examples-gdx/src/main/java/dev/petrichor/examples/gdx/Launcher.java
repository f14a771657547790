package dev.petrichor.examples.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.GLEmulation;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;

/** Starts the game on the desktop. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        new Lwjgl3Application(new RainyStreet(), configuration());
    }

    static Lwjgl3ApplicationConfiguration configuration() {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("A rainy street: 1 clear, 2 rain, 3 storm, 4 snow, N night");
        config.setWindowedMode(960, 540);
        // snippet: gdx-launcher
        config.setOpenGLEmulation(GLEmulation.GL30, 3, 2);
        config.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0); // 24 bits of depth, for clean reflections
        // end snippet
        // libGDX's own shaders have no version, which macOS demands of GL30. The weather works with these or without.
        ShaderProgram.prependVertexCode = "#version 150\n#define varying out\n#define attribute in\n";
        ShaderProgram.prependFragmentCode = """
                #version 150
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        return config;
    }
}
