package dev.petrichor.jme;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.openal.AL;
import com.jme3.audio.openal.ALAudioRenderer;
import com.jme3.audio.openal.ALC;
import com.jme3.audio.openal.EFX;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** As much of OpenAL as the engine's renderer needs. A source plays until it is stopped. */
final class FakeOpenAl implements InvocationHandler {
    private final Set<Integer> playing = new TreeSet<>();
    private final Map<Integer, Float> gains = new HashMap<>();
    private boolean connected;
    private int names;

    AudioRenderer newRenderer() {
        Object driver = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {AL.class, ALC.class, EFX.class}, this);
        return new ALAudioRenderer((AL) driver, (ALC) driver, (EFX) driver);
    }

    /** Returns the gain of each source that plays. */
    synchronized List<Float> gains() {
        return playing.stream().map(gains::get).toList();
    }

    void disconnectAndAwaitRestart(AudioRenderer renderer) throws InterruptedException {
        synchronized (this) {
            connected = false;
            while (!connected) {
                wait();
            }
        }
        // This waits for the lock under which the renderer's thread restarts.
        renderer.update(0);
    }

    @Override
    public synchronized Object invoke(Object proxy, Method method, Object[] given) {
        switch (method.getName()) {
            case "createALC" -> {
                connected = true;
                notifyAll();
            }
            case "alcIsExtensionPresent" -> {
                return given[0].equals("ALC_EXT_disconnect");
            }
            case "alcGetInteger" -> ((IntBuffer) given[1]).put(0, connected ? 1 : 0);
            case "alGenSources" -> {
                return ++names;
            }
            case "alGenBuffers" -> ((IntBuffer) given[1]).put(0, ++names);
            case "alSourcePlay" -> playing.add((Integer) given[0]);
            case "alSourceStop" -> playing.remove(given[0]);
            case "alSourcef" -> {
                if (given[1].equals(AL.AL_GAIN)) {
                    gains.put((Integer) given[0], (Float) given[2]);
                }
            }
            case "alGetSourcei" -> {
                return playing.contains(given[0]) ? AL.AL_PLAYING : AL.AL_STOPPED;
            }
            default -> {}
        }
        Class<?> type = method.getReturnType();
        return type == int.class ? (Object) 0 : type == boolean.class ? (Object) false : null;
    }
}
