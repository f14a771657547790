package dev.petrichor.examples;

import com.jme3.app.Application;

final class Games {
    private Games() {}

    /** The engine says that it has stopped before it shuts GLFW down, which would pull the next game's screen away. */
    static void stopWholly(Application game) throws InterruptedException {
        game.stop(true);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("jME3 Main")) {
                thread.join();
            }
        }
    }
}
