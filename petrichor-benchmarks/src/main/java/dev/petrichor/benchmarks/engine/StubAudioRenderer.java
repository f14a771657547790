package dev.petrichor.benchmarks.engine;

import com.jme3.audio.AudioData;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.Environment;
import com.jme3.audio.Filter;
import com.jme3.audio.Listener;
import com.jme3.audio.ListenerParam;

/** A sound card that plays nothing. With none at all, the weather would skip its sound. */
final class StubAudioRenderer implements AudioRenderer {
    long plays;

    @Override
    public void setListener(Listener listener) {}

    @Override
    public void setEnvironment(Environment env) {}

    @Override
    public void playSourceInstance(AudioSource src) {}

    @Override
    public void playSource(AudioSource src) {
        plays++;
        src.setChannel(0);
        src.setStatus(AudioSource.Status.Playing);
    }

    @Override
    public void pauseSource(AudioSource src) {}

    @Override
    public void stopSource(AudioSource src) {
        src.setStatus(AudioSource.Status.Stopped);
        src.setChannel(-1);
    }

    @Override
    public void updateSourceParam(AudioSource src, AudioParam param) {}

    @Override
    public void updateListenerParam(Listener listener, ListenerParam param) {}

    @Override
    public float getSourcePlaybackTime(AudioSource src) {
        return 1;
    }

    @Override
    public void deleteFilter(Filter filter) {}

    @Override
    public void deleteAudioData(AudioData ad) {}

    @Override
    public void initialize() {}

    @Override
    public void update(float tpf) {}

    @Override
    public void pauseAll() {}

    @Override
    public void resumeAll() {}

    @Override
    public void cleanup() {}
}
