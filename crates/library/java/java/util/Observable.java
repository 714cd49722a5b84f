package java.util;

/** Tells its observers of changes, and keeps each alive until it is deleted. */
public class Observable {
    private boolean changed;
    private final Vector<Observer> obs = new Vector<>();

    public Observable() {}

    public synchronized void addObserver(Observer o) {
        if (!obs.contains(Objects.requireNonNull(o))) obs.add(o);
    }

    public void deleteObserver(Observer o) { obs.remove(o); }
    public void deleteObservers() { obs.clear(); }
    public int countObservers() { return obs.size(); }
    protected void setChanged() { changed = true; }
    protected void clearChanged() { changed = false; }
    public boolean hasChanged() { return changed; }
    public void notifyObservers() { notifyObservers(null); }

    public void notifyObservers(Object arg) {
        if (!changed) return;
        changed = false;
        for (Observer o : new ArrayList<>(obs).reversed()) o.update(this, arg);
    }
}
