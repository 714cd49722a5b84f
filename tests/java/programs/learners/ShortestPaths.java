// jdk: 8
import java.io.*;
import java.util.*;

public class ShortestPaths {
    static final long INF = (long) 1e18;
    static StringTokenizer st;
    static BufferedReader br = new BufferedReader(new StringReader("5 6\n0 1 4\n0 2 1\n2 1 2\n1 3 5\n2 3 9\n4 0 1\n"));
    static int ni() throws IOException {
        while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
        return Integer.parseInt(st.nextToken());
    }
    @SuppressWarnings("unchecked")
    public static void main(String[] A) throws IOException {
        int n=ni(),m=ni();
        List<int[]>[] g=new ArrayList[n];
        for(int i=0;i<n;i++)g[i]=new ArrayList<>();
        while(m-->0)g[ni()].add(new int[]{ni(),ni()});
        long[] d=new long[n];Arrays.fill(d,INF);
        PriorityQueue<long[]> q=new PriorityQueue<>((x,y)->Long.compare(x[0],y[0]));
        q.add(new long[]{d[0]=0,0});
        while(!q.isEmpty()){
            long[] c=q.poll();int u=(int)c[1];
            if(c[0]>d[u])continue;
            for(int[] e:g[u])if(d[u]+e[1]<d[e[0]])q.add(new long[]{d[e[0]]=d[u]+e[1],e[0]});
        }
        PrintWriter out=new PrintWriter(System.out);
        for(long x:d)out.println(x==INF?-1:x);
        out.flush();
    }
}
