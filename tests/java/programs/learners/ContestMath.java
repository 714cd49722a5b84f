// jdk: 8
import java.math.BigInteger;
import java.util.*;

public class ContestMath {
    static final int M=1_000_000_007,N=50;
    static int[] p=new int[N],bit=new int[N+1];
    static long pw(long b,long e){long r=1;for(b%=M;e>0;e>>=1,b=b*b%M)if((e&1)==1)r=r*b%M;return r;}
    static int find(int x){return p[x]==x?x:(p[x]=find(p[x]));}
    static void add(int i,int v){for(;i<=N;i+=i&-i)bit[i]+=v;}
    static int sum(int i){int s=0;for(;i>0;i&=i-1)s+=bit[i];return s;}
    static int queens(int n,int c,int l,int r){
        if(c==(1<<n)-1)return 1;
        int t=0;
        for(int f=~(c|l|r)&(1<<n)-1,b;f!=0;f^=b)t+=queens(n,c|(b=f&-f),(l|b)<<1,(r|b)>>1);
        return t;
    }
    public static void main(String[] z){
        boolean[] comp=new boolean[N];
        Arrays.setAll(p,i->i);
        for(int i=2;i<N;i++)if(!comp[i]){add(i,1);for(int j=i*2;j<N;j+=i){comp[j]=true;p[find(j)]=find(i);}}
        Set<Integer> roots=new TreeSet<>();
        for(int i=2;i<N;i++)roots.add(find(i));
        System.out.println(sum(30)+" "+roots+" "+pw(3,M-2)+" "+queens(6,0,0,0));
        char[] a="kitten".toCharArray(),b="mittens".toCharArray();
        int[][] dp=new int[a.length+1][b.length+1];
        for(int i=0;i<=a.length;i++)for(int j=0;j<=b.length;j++)
            dp[i][j]=i*j==0?i+j:Math.min(dp[i-1][j-1]+(a[i-1]==b[j-1]?0:1),Math.min(dp[i-1][j],dp[i][j-1])+1);
        BigInteger f=BigInteger.ONE;
        for(int i=1;i<=25;)f=f.multiply(BigInteger.valueOf(i++));
        System.out.println(dp[a.length][b.length]+" "+f+" "+Long.bitCount(f.longValue()));
    }
}
